// @ts-nocheck
// Picking a move, on a tree or on a board.
import { h, button } from "gametree/widgets/shared/dom.js";
import { Desk, placeValue } from "gametree/course/exercise/desk.js";
import { stillPicture } from "gametree/course/exercise/fields.js";

function onTree(card, fields, words) {
  const desk = new Desk(card, words);
  const { figure } = card;
  figure.x.forEach((_, index) => {
    if (index === 0 || desk.children(index).length === 0) return;
    const label = `${card.spoken[index]}: ${words.working}`;
    placeValue(desk, card, index, fields.box(`working:${card.paths[index]}`, label, { "data-optional": true }));
  });
  fields.onPaint(() =>
    card.paths.forEach((path, index) =>
      desk.view.setLook(index, { state: path && path === fields.get("move") ? "path" : "" }),
    ),
  );
  const row = h(
    "div",
    { class: "gt-row" },
    h("span", {}, words.move_to),
    fields.radios("move", words.move_to, card.pose.options, "gt-row"),
    h("label", { class: "gt-labelled" }, words.sure_of, fields.box("value", words.sure_of)),
  );
  return [h("p", { class: "gt-hint" }, words.how_working), desk.element, row];
}

function onBoard(card, fields) {
  const spots = card.pose.options.map(({ value, label }) => {
    const spot = button(value, () => fields.set({ move: value }), { "aria-label": label });
    for (const [side, share] of Object.entries(card.spots[value])) spot.style[side] = `${share}%`;
    fields.onPaint(() => {
      spot.setAttribute("aria-pressed", String(fields.get("move") === value));
      spot.classList.toggle("is-wrong", fields.get("move") === value && fields.wrong === "move");
    });
    return spot;
  });
  const game = card.byColumn ? "gt-pick-column" : "gt-pick-square";
  return [h("div", { class: `gt-pick ${game}` }, stillPicture(card.still), spots)];
}

export function show(card, fields, words) {
  return (card.figure ? onTree : onBoard)(card, fields, words);
}

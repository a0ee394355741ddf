// @ts-nocheck
// Branches to cut, and boxes for what is known of each node.
import { h, button } from "gametree/widgets/shared/dom.js";
import { Desk, placeValue, valueBox } from "gametree/course/exercise/desk.js";

// Buttons for the signs that a tablet's keyboard hides, typed into the box that was last in use.
function signKeys(desk, signs) {
  let box = null;
  desk.layer.addEventListener("focusin", (event) => (box = event.target));
  function type(sign) {
    if (!box || box.readOnly) return;
    box.value = sign.includes("∞") ? sign : sign + box.value.replace(/^[≤≥]/, "");
    box.dispatchEvent(new Event("input"));
    box.focus();
  }
  const keepFocus = { onmousedown: (event) => event.preventDefault(), tabindex: -1 };
  return signs.map((sign) => button(sign, () => type(sign), keepFocus));
}

export function show(card, fields, words) {
  const { paths, spoken, question } = card;
  const cutField = (index) => `cut:${paths[index]}`;
  const isSkipped = (index) => index > 0 && (Boolean(fields.get(cutField(index))) || isSkipped(parent(index)));
  const parent = (index) => card.figure.parent[index];

  function toggle(index) {
    // Under a cut there is nothing more to cut, so a click there mends the cut above.
    while (isSkipped(parent(index))) index = parent(index);
    const below = paths.filter((path) => path.startsWith(`${paths[index]}.`));
    const cleared = Object.fromEntries(below.map((path) => [`cut:${path}`, ""]));
    fields.set({ ...cleared, [cutField(index)]: isSkipped(index) ? "" : "1" });
  }

  const desk = new Desk(card, words, {
    canPick: (index) => index > 0,
    describe: (index) => `${spoken[parent(index)]} → ${spoken[index]}${isSkipped(index) ? `: ${words.cut}` : ""}`,
    onPick: toggle,
  });
  const controls = new Map();

  function placeWindow(index) {
    const [x, y] = [card.figure.x[index], card.figure.y[index]];
    const top = y + (card.sides[index] === "max" ? -15 : -5);
    return [["alpha", "α", "−∞"], ["beta", "β", "∞"]].map(([name, letter, placeholder], row) => {
      const box = index
        ? fields.box(`${name}:${paths[index]}`, `${spoken[index]}: ${letter}`, { placeholder, "data-optional": true })
        : h("span", { class: "gt-given" }, placeholder);
      return desk.place(h("label", { class: "gt-window" }, letter, box), x + 58, top + 23 * row);
    });
  }

  // Tab follows the search: α and β on the way down, the value on the way back.
  function placeControls(index) {
    const children = desk.children(index);
    if (children.length === 0) return;
    const spots = question.window ? placeWindow(index) : [];
    children.forEach(placeControls);
    controls.set(index, [...spots, placeValue(desk, card, index, valueBox(card, fields, words, index))]);
  }
  placeControls(0);

  // A click that just misses a node's box means the box, not the branch above it.
  desk.view.canvas.addEventListener(
    "click",
    (event) => {
      const index = Number(event.target.closest("[data-node]")?.dataset.node);
      if (!controls.has(index) || isSkipped(index) || event.detail === 0) return;
      event.stopPropagation();
      controls.get(index).at(-1).firstChild.focus();
    },
    true,
  );

  fields.onPaint(() =>
    paths.forEach((_, index) => {
      const isTop = isSkipped(index) && !isSkipped(parent(index));
      const states = [isSkipped(index) && "pruned", isTop && "cut", fields.wrong === cutField(index) && "wrong"];
      desk.view.setLook(index, { state: states.filter(Boolean).join(" ") });
      controls.get(index)?.forEach((spot) => (spot.hidden = isSkipped(index)));
    }),
  );
  const keys = signKeys(desk, question.window ? ["≤", "≥", "−∞", "∞"] : ["≤", "≥"]);
  return [desk.element, h("div", { class: "gt-row" }, h("p", { class: "gt-hint gt-grow" }, words.how_prune), keys)];
}

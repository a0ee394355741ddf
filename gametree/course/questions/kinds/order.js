// @ts-nocheck
// Buttons that swap neighbouring children.
import { h, button } from "gametree/widgets/shared/dom.js";
import { Desk } from "gametree/course/exercise/desk.js";

// Every node has as many children as the next on its level, so only names and numbers change places.
export function show(card, fields, words) {
  const figure = { ...card.figure, height: card.figure.height + 32 };
  const desk = new Desk({ figure }, words);
  const field = (index) => `order:${card.paths[index]}`;

  function orderOf(index) {
    const first = desk.children(index).map((_, place) => place + 1);
    const given = fields.get(field(index)).split(",").map(Number);
    return String([...given].sort()) === String(first) ? given : first;
  }

  // The node that now stands in a place.
  function standing(index) {
    if (index === 0) return 0;
    const parent = standing(figure.parent[index]);
    return desk.children(parent)[orderOf(parent)[desk.children(figure.parent[index]).indexOf(index)] - 1];
  }

  figure.x.forEach((_, index) =>
    desk.children(index).slice(1).forEach((right, place) => {
      const left = desk.children(index)[place];
      function swap() {
        const moves = orderOf(standing(index));
        [moves[place], moves[place + 1]] = [moves[place + 1], moves[place]];
        fields.set({ [field(standing(index))]: String(moves) });
      }
      const swapper = button("↔", swap, { class: "gt-swap" });
      desk.place(swapper, (figure.x[left] + figure.x[right]) / 2, figure.y[left] + (desk.children(left).length ? 0 : 38));
      fields.onPaint(() => {
        const pair = [left, right].map((child) => card.spoken[standing(child)]).join(", ");
        swapper.setAttribute("aria-label", `${words.swap}: ${pair}`);
      });
    }),
  );
  // The texts change in place: loading the figure again would lose the scroll and the zoom.
  fields.onPaint(() =>
    figure.x.forEach((_, index) => {
      const node = standing(index);
      desk.view.setLook(index, { value: figure.value[node], state: field(node) === fields.wrong ? "wrong" : "" });
      desk.view.body(index).querySelector(".gt-name").textContent = figure.name[node];
    }),
  );
  return [desk.element, h("p", { class: "gt-hint" }, words.how_order)];
}

// @ts-nocheck
// Drawing a position's tree, board by board.
import { h, button } from "gametree/widgets/shared/dom.js";

// The shape of this tree is the student's own, so the browser lays it out. It knows no rules:
// any empty square can be played, even after a win, as that is a mistake to be found.
export function show(card, fields, words) {
  const element = h("div", { class: "gt-drawn", tabindex: 0, role: "group", "aria-label": words.tree });
  const boardField = (path) => `board:${path.join(".")}`;
  let [boxes, drawn] = [new Map(), null];

  function toggle(path) {
    const own = new RegExp(`^(board|value):${path.join("\\.")}(\\.|$)`);
    const cleared = Object.keys(fields.answer).filter((field) => own.test(field));
    if (fields.get(boardField(path))) fields.set(Object.fromEntries(cleared.map((field) => [field, ""])));
    else fields.set({ [boardField(path)]: "1" });
  }

  function branch(squares, turn, path) {
    const name = path.length ? `${words.board} ${path.join(" → ")}` : words.top_board;
    const children = [];
    const cells = [...squares].map((mark, index) => {
      const below = [...path, index + 1];
      if (mark !== ".") return h("span", { class: `gt-${mark}${path.at(-1) === index + 1 ? " is-last" : ""}` }, mark);
      const isMade = Boolean(fields.get(boardField(below)));
      const after = squares.slice(0, index) + turn + squares.slice(index + 1);
      if (isMade) children.push(branch(after, turn === "X" ? "O" : "X", below));
      return button(String(index + 1), () => toggle(below), {
        "data-field": boardField(below),
        "aria-label": `${name}: ${turn} → ${index + 1}`,
        "aria-pressed": String(isMade),
      });
    });
    const field = `value:${path.join(".")}`;
    const isScored = card.question.back_up || (path.length > 0 && children.length === 0);
    if (isScored) boxes.set(field, fields.looseBox(field, { "aria-label": `${name}: ${words.score}` }));
    const board = h("div", { class: "gt-mini", role: "group", "aria-label": `${name}: ${squares}` }, cells);
    const node = h("div", { class: "gt-drawn-node" }, board, boxes.get(field));
    const isPartial = children.length > 0 && children.length < squares.split(".").length - 1;
    return h("li", { "data-unfinished": isPartial }, node, children.length > 0 && h("ul", {}, children));
  }

  fields.onPaint(() => {
    // Redrawn only when its shape changes, so that typing is not interrupted.
    const shape = String(Object.keys(fields.answer).filter((field) => field.startsWith("board:")));
    if (shape !== drawn) {
      const focused = element.contains(document.activeElement) && document.activeElement.dataset.field;
      [boxes, drawn] = [new Map(), shape];
      element.replaceChildren(h("ul", {}, branch(card.pose.squares, card.pose.turn, [])));
      element.style.setProperty("--leaves", element.querySelectorAll("li:not(:has(ul))").length);
      element.querySelector(`[data-field="${focused}"]`)?.focus({ preventScroll: true });
    }
    boxes.forEach((box, field) => fields.paintControl(box, field));
    for (const square of element.querySelectorAll("button")) {
      square.classList.toggle("is-wrong", square.dataset.field === fields.wrong);
    }
  });
  return [h("p", { class: "gt-hint" }, words.how_draw), element];
}

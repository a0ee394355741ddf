// @ts-nocheck
// The 69 lines: drawing them on the board, and listing them. lines.py scores them.
import { h, svg } from "gametree/widgets/shared/dom.js";
import { FOUR, grid, landings, stones, stroke } from "gametree/widgets/shared/stones.js";

const sideClass = (line) => ["gt-for-min", "", "gt-for-max"][line.owner + 1];

// Lines that overlap run side by side, and each has its score at its own middle.
function drawLine({ cells, direction, score, ...line }) {
  const [[x1, y1], [x2, y2]] = [cells[0], cells[3]].map(FOUR.centre);
  const [column, row] = cells[0];
  const lane = (((direction === "up" ? row : column) % 4) - 1.5) * 5;
  const length = Math.hypot(x2 - x1, y2 - y1);
  const transform = `translate(${(lane * (y1 - y2)) / length} ${(lane * (x2 - x1)) / length})`;
  const lift = { rising: -9, falling: 9 }[direction] ?? 0; // two diagonals share each middle
  const [x, y, width] = [(x1 + x2) / 2, (y1 + y2) / 2 + lift, 5 + 8 * score.length];
  return [
    stroke(FOUR, cells, { class: `gt-scored ${sideClass(line)}`, transform }),
    svg(
      "g",
      { class: `gt-score ${sideClass(line)}` },
      svg("rect", { x: x - width / 2, y: y - 9, width, height: 18, rx: 5 }),
      svg("text", { x, y: y + 5 }, score),
    ),
  ];
}

export function drawBoard(picture, columns, shown, picked) {
  const [played, drawn] = [landings(columns), shown.map(drawLine)];
  picture.replaceChildren(
    ...grid(FOUR, []),
    ...(picked ? [stroke(FOUR, picked.cells, { class: "gt-picked" })] : []),
    ...drawn.map(([line]) => line),
    ...stones(FOUR, played, 0.3),
    ...drawn.map(([, label]) => label),
  );
}

// One chip for each line, in rows by direction. It is one stop for Tab; the arrows move within.
export function lineList(lines, words, onPick) {
  const prefix = `gt-line-${Math.random().toString(36).slice(2)}`;
  const chips = lines.map((_, index) =>
    h("span", { role: "option", id: `${prefix}-${index}`, onclick: () => pick(index), onmouseenter: () => pick(index) }),
  );
  const rows = [...new Set(lines.map((line) => line.direction))].map((direction) => {
    const own = chips.filter((_, index) => lines[index].direction === direction);
    const name = `${words[direction]} (${own.length})`;
    return h("div", { role: "group", "aria-label": name }, h("b", { "aria-hidden": "true" }, name), h("div", {}, own));
  });
  let at = 0;

  function pick(index) {
    at = index ?? at;
    chips.forEach((chip, other) => chip.setAttribute("aria-selected", String(other === index)));
    element.setAttribute("aria-activedescendant", chips[at].id);
    onPick(index);
  }

  function onkeydown(event) {
    const to = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    pick((to + chips.length) % chips.length);
  }

  const leave = () => pick(null);
  const events = { onkeydown, onfocus: () => pick(at), onblur: leave, onmouseleave: leave };
  const element = h("div", { class: "gt-lines", role: "listbox", tabindex: 0, "aria-label": words.all_lines, ...events }, rows);

  function update(scored) {
    scored.forEach((line, index) => {
      chips[index].textContent = line.count && !line.owner ? "×" : line.score;
      chips[index].className = sideClass(line);
      chips[index].setAttribute("aria-label", line.say);
    });
  }
  return { element, update };
}

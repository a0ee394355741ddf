// @ts-nocheck
// The 69 lines: drawing them on the board, and listing them. lines.py scores them.
import { h, svg } from "gametree/widgets/shared/dom.js";
import { FOUR, grid, landings, stones, stroke } from "gametree/widgets/shared/stones.js";

const sideClass = (line) => ["gt-for-min", "", "gt-for-max"][line.owner + 1];

const SHRUNK = 0.7; // stones are smaller here, so that the lines show
const STONE = 0.43 * SHRUNK; // a stone's radius, as a share of a cell
const LABEL = 17; // a score's height, which fits between two rows of stones

// Lines that overlap run side by side.
function drawLine(line) {
  const { cells, direction } = line;
  const [[x1, y1], [x2, y2]] = [cells[0], cells[3]].map(FOUR.centre);
  const [column, row] = cells[0];
  const lane = (((direction === "up" ? row : column) % 4) - 1.5) * 5;
  const length = Math.hypot(x2 - x1, y2 - y1);
  const transform = `translate(${(lane * (y1 - y2)) / length} ${(lane * (x2 - x1)) / length})`;
  return stroke(FOUR, cells, { class: `gt-scored ${sideClass(line)}`, transform });
}

// Where a line's score may stand, the best first: on the line from its middle out, then just off it.
function spots({ cells }) {
  const [[x1, y1], [x2, y2]] = [cells[0], cells[3]].map(FOUR.centre);
  const shares = [6, 5, 7, 4, 8, 3, 9, 2, 10, 1, 11, 0, 12].map((twelfths) => twelfths / 12);
  const lifts = [0, -9, 9, -FOUR.cell / 2, FOUR.cell / 2];
  return lifts.flatMap((lift) => shares.map((share) => [x1 + share * (x2 - x1), y1 + share * (y2 - y1) + lift]));
}

// Each score takes the first spot that is clear of stones and other scores; the fullest lines choose
// first. One that finds none is left to the list of all lines.
function drawScores(lines, played) {
  const side = 2 * STONE * FOUR.cell;
  const taken = played.map(FOUR.centre).map(([x, y]) => ({ x, y, width: side, height: side }));
  return [...lines].sort((a, b) => b.count - a.count).flatMap((line) => {
    const width = 6 + 9 * line.score.length;
    const isClear = ([x, y]) =>
      Math.abs(2 * x - FOUR.cell * FOUR.columns) + width <= FOUR.cell * FOUR.columns &&
      Math.abs(2 * y - FOUR.cell * FOUR.rows) + LABEL <= FOUR.cell * FOUR.rows &&
      taken.every((box) => 2 * Math.abs(x - box.x) > width + box.width || 2 * Math.abs(y - box.y) > LABEL + box.height);
    const [x, y] = spots(line).find(isClear) ?? [];
    if (x === undefined) return [];
    taken.push({ x, y, width, height: LABEL });
    const box = svg("rect", { x: x - width / 2, y: y - LABEL / 2, width, height: LABEL, rx: 5 });
    return [svg("g", { class: `gt-score ${sideClass(line)}` }, box, svg("text", { x, y: y + 5 }, line.score))];
  });
}

export function drawBoard(picture, stamps, columns, shown, picked) {
  const played = landings(columns);
  picture.replaceChildren(
    ...grid(FOUR, stamps, []),
    ...(picked ? [stroke(FOUR, picked.cells, { class: "gt-picked" })] : []),
    ...shown.map(drawLine),
    ...stones(FOUR, stamps, played, SHRUNK),
    ...drawScores(shown, played),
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

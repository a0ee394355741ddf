// @ts-nocheck
// Drawing a board from its moves, for widgets that cannot ask Python for each picture.
import { svg } from "./dom.js";

// Each game's size in pixels, and the centre of one of its cells.
export const FOUR = { cell: 54, columns: 7, rows: 6, centre: ([column, row]) => [54 * column - 27, 351 - 54 * row] };
export const THREE = {
  cell: 100,
  columns: 3,
  rows: 3,
  centre: (square) => [100 * ((square - 1) % 3) + 50, 100 * Math.floor((square - 1) / 3) + 50],
};

// "443" lands on [[4, 1], [4, 2], [3, 1]].
export function landings(columns) {
  const heights = {};
  return [...columns].map((column) => [Number(column), (heights[column] = (heights[column] ?? 0) + 1)]);
}

function stone(board, [x, y], isFirst, size) {
  const radius = board.cell * size;
  const ring = { cx: x, cy: y, r: radius * 0.84, "stroke-width": radius * 0.32 };
  if (board === FOUR) {
    return svg("circle", isFirst ? { class: "gt-disc", cx: x, cy: y, r: radius } : { class: "gt-ring", ...ring });
  }
  if (!isFirst) return svg("circle", { class: "gt-nought", ...ring });
  const arm = radius * 0.7;
  const d = `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
  return svg("path", { class: "gt-cross", "stroke-width": ring["stroke-width"], d });
}

export function stroke(board, cells, attributes) {
  return svg("path", { d: `M${board.centre(cells[0])}L${board.centre(cells.at(-1))}`, ...attributes });
}

// The empty board, with the last of these cells shaded.
export function grid(board, played) {
  const { cell, columns, rows } = board;
  const [width, height] = [cell * columns, cell * rows];
  const down = Array.from({ length: columns - 1 }, (_, n) => `M${cell * (n + 1)} 0v${height}`);
  const across = Array.from({ length: rows - 1 }, (_, n) => `M0 ${cell * (n + 1)}h${width}`);
  const shades = played.slice(-1).map(board.centre);
  return [
    svg("rect", { class: "gt-shape", width, height, rx: 4 }),
    ...shades.map(([x, y]) => svg("rect", { class: "gt-last", x: x - cell / 2, y: y - cell / 2, width: cell, height: cell })),
    svg("path", { class: "gt-grid", d: [...down, ...across].join("") }),
  ];
}

// `size` is a stone's radius, as a share of a cell.
export function stones(board, played, size = 0.4) {
  return played.map((place, turn) => stone(board, board.centre(place), turn % 2 === 0, size));
}

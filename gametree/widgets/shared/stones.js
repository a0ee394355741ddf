// Putting a board together from its moves and from `stamps` in boards.py, which draws the parts.
import { svg } from "./dom.js";

/** @typedef {{ cell: number, empty: string, pieces: Record<string, string> }} Stamps */
/** @typedef {{ cell: number, columns: number, rows: number, marks: string[], centre: (place: any) => number[] }} Board */

/** @type {Board} A place is [column, row], from 1 at the bottom left. */
export const FOUR = {
  cell: 54,
  columns: 7,
  rows: 6,
  marks: ["●", "○"],
  centre: ([column, row]) => [54 * column - 27, 351 - 54 * row],
};
/** @type {Board} A place is a square's number. */
export const THREE = {
  cell: 100,
  columns: 3,
  rows: 3,
  marks: ["X", "O"],
  centre: (square) => [100 * ((square - 1) % 3) + 50, 100 * Math.floor((square - 1) / 3) + 50],
};

/**
 * "443" lands on [[4, 1], [4, 2], [3, 1]].
 * @param {string} columns
 */
export function landings(columns) {
  /** @type {Record<string, number>} */
  const heights = {};
  return [...columns].map((column) => {
    heights[column] = (heights[column] ?? 0) + 1;
    return [Number(column), heights[column]];
  });
}

/**
 * @param {string} markup Made and escaped by Python.
 * @param {string} transform
 */
function stamped(markup, transform) {
  const group = svg("g", { transform });
  group.innerHTML = markup;
  return group;
}

/**
 * @param {Board} board
 * @param {any[]} cells
 * @param {Record<string, any>} attributes
 */
export function stroke(board, cells, attributes) {
  return svg("path", { d: `M${board.centre(cells[0])}L${board.centre(cells.at(-1))}`, ...attributes });
}

/**
 * The empty board, with the last of these places shaded.
 * @param {Board} board
 * @param {Stamps} stamps
 * @param {any[]} played
 */
export function grid({ cell, columns, rows, centre }, stamps, played) {
  const shades = played.slice(-1).map(centre);
  return [
    svg("rect", { class: "gt-shape", width: cell * columns, height: cell * rows, rx: 4 }),
    ...shades.map(([x, y]) =>
      svg("rect", { class: "gt-last", x: x - cell / 2, y: y - cell / 2, width: cell, height: cell }),
    ),
    stamped(stamps.empty, `scale(${cell / stamps.cell})`),
  ];
}

/**
 * @param {Board} board
 * @param {Stamps} stamps
 * @param {any[]} played
 * @param {number} size As a share of the usual.
 */
export function stones(board, stamps, played, size = 1) {
  const fitted = `scale(${(size * board.cell) / stamps.cell}) translate(${-stamps.cell / 2} ${-stamps.cell / 2})`;
  return played.map((place, turn) =>
    stamped(stamps.pieces[board.marks[turn % 2]], `translate(${board.centre(place)}) ${fitted}`),
  );
}

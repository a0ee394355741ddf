// A board that Python drew, with a button over each cell or column. Other moves stand below it.
import { button, h, setUsable, svg } from "../shared/dom.js";

/**
 * @typedef {object} Page One position, from `page` in positions.py.
 * @property {{ markup: string, width: number, height: number }} art
 * @property {string[]} rows
 * @property {string[]} pieces What is in each slot.
 * @property {(number | null)[]} places Each slot's move, as its place in `moves`.
 * @property {{ name: string, spoken: string }[]} moves
 */
/** @typedef {{ kind: string, text: string, note: string }} Value */
/** @typedef {[before: Page, after: Page] | undefined} Change */
/** @typedef {[row: number, column: number]} Cell */
/** @typedef {{ cell: Cell, number: number, piece: string, isMax: boolean }} Mark */
/** @typedef {{ marks: Mark[], strokes: Cell[][] }} Expected A line of play, and lines that score. */
/** @typedef {{ isOpen: boolean, last: Change, blamed?: Change, values?: Value[], expected?: Expected }} State */

export class BoardView {
  /**
   * @param {{ start: Page, slots: string[], byColumn: boolean, blanks: string, words: any }} data
   * @param {(place: number) => void} onPick Is given the move's place among the page's moves.
   */
  constructor({ start, slots, byColumn, blanks, words }, onPick) {
    this.page = start;
    this.isOpen = false;
    this.blanks = blanks;
    this.onPick = onPick;
    this.columns = [...(start.rows[0] ?? "")].length;
    // A slot keeps the name of its move after that move has been made.
    this.names = slots.map((spoken) => ({ name: "", spoken }));
    /** @type {HTMLElement[]} */
    this.slots = slots.map((_, index) =>
      button("", () => this.pick(this.page.places[index]), {
        tabindex: index ? -1 : 0,
        onfocus: () => this.makeTabStop(index),
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.onKey(event, index),
      }),
    );
    this.art = svg("svg", { class: "gt-svg gt-board-art", "aria-hidden": "true" });
    this.others = h("div", { class: "gt-other-moves" });
    const shape = byColumn ? "gt-by-column" : "gt-by-square";
    const style = `--columns:${this.columns};--rows:${byColumn ? 1 : start.rows.length}`;
    const grid = h("div", { class: slots.length ? shape : "gt-as-text", style }, this.art);
    if (slots.length) grid.append(h("div", { class: "gt-slots" }, this.slots));
    this.element = h("div", { class: "gt-board", role: "group", "aria-label": words.board }, grid, this.others);
  }

  /** @param {number} chosen */
  makeTabStop(chosen) {
    for (const [index, slot] of this.slots.entries()) slot.tabIndex = index === chosen ? 0 : -1;
  }

  /** @param {number | null} place */
  pick(place) {
    if (place !== null && this.isOpen) this.onPick(place);
  }

  /**
   * @param {Page} page
   * @param {State} state
   */
  show(page, { isOpen, last, blamed, values, expected }) {
    const unplaced = [...page.moves.keys()].filter((place) => !page.places.includes(place));
    if (page !== this.page || this.others.children.length !== unplaced.length) {
      const hadFocus = this.others.contains(document.activeElement);
      this.others.replaceChildren(...unplaced.map((place) => button("", () => this.pick(place))));
      if (hadFocus) this.focus();
    }
    this.page = page;
    this.isOpen = isOpen;
    this.art.setAttribute("viewBox", `0 0 ${page.art.width} ${page.art.height}`);
    this.art.innerHTML = page.art.markup; // made and escaped by Python
    if (expected) this.drawExpected(expected);
    this.art.prepend(...this.marks(last, "gt-last", 0));
    this.art.append(...this.marks(blamed, "gt-blamed", 0.05));
    page.places.forEach((place, index) => {
      if (place !== null) this.names[index] = page.moves[place];
      const { name, spoken } = this.names[index];
      const isCovered = place === null && page.places.length > this.columns && page.pieces[index];
      this.label(this.slots[index], { name: isCovered ? "" : name, spoken }, page.pieces[index], values?.[place ?? -1]);
      setUsable(this.slots[index], isOpen && place !== null);
    });
    unplaced.forEach((place, index) => {
      const { name } = page.moves[place];
      this.label(this.others.children[index], { name, spoken: name }, "", values?.[place]);
      setUsable(this.others.children[index], isOpen);
    });
  }

  /**
   * @param {Element} element
   * @param {Page["moves"][number]} move
   * @param {string} pieces
   * @param {Value} [value]
   */
  label(element, { name, spoken }, pieces, value) {
    element.setAttribute("aria-label", [spoken, pieces, value?.text, value?.note].filter(Boolean).join(", "));
    element.replaceChildren(h("span", { class: "gt-slot-name" }, name));
    if (!value) return;
    element.append(h("span", { class: `gt-worth is-${value.kind}` }, value.text, h("small", {}, value.note)));
  }

  /**
   * A rectangle on each cell that a move filled.
   * @param {Change} change
   * @param {string} kind
   * @param {number} inset
   */
  marks(change, kind, inset) {
    if (!change) return [];
    const [before, after] = change.map((page) => [...page.rows.join("")]);
    const size = this.page.art.width / this.columns;
    const side = size * (1 - 2 * inset);
    return after.flatMap((piece, cell) => {
      if (piece === before[cell] || this.blanks.includes(piece)) return [];
      const [x, y] = [cell % this.columns, Math.floor(cell / this.columns)].map((n) => (n + inset) * size);
      return [svg("rect", { class: kind, x, y, width: side, height: side })];
    });
  }

  /**
   * Scoring lines go under the pieces. The moves to come are dashed, and the one played has a badge.
   * @param {Expected} expected
   */
  drawExpected({ marks, strokes }) {
    const size = this.page.art.width / this.columns;
    const inCells = () => svg("g", { transform: `scale(${size / 100}) translate(50 50)` });
    const at = (/** @type {Cell} */ [row, column]) => `${100 * column} ${100 * row}`;
    const [under, over] = [inCells(), inCells()];
    strokes.forEach((cells, index) => {
      // Lines that overlap run side by side.
      const [down, across] = [0, 1].map((axis) => cells[1][axis] - cells[0][axis]);
      const lane = [0, 16, -16][index % 3] / Math.hypot(down, across);
      const transform = `translate(${lane * down} ${-lane * across})`;
      under.append(svg("path", { class: "gt-favoured", d: `M${cells.map(at).join("L")}`, transform }));
    });
    for (const { cell, number, piece, isMax } of marks) {
      const kind = number === 1 ? "is-played" : isMax ? "is-max" : "is-min";
      const transform = `translate(${at(cell)})${number === 1 ? " translate(29 -29) scale(0.48)" : ""}`;
      const text = svg("text", { y: number === 1 ? 23 : 13 }, number === 1 ? "1" : `${piece}${number}`);
      over.append(svg("g", { class: `gt-expected ${kind}`, transform }, svg("circle", { r: 41 }), text));
    }
    this.art.prepend(under);
    this.art.append(over);
  }

  focus() {
    (this.others.firstElementChild ?? this.slots.find((slot) => slot.tabIndex === 0))?.focus();
  }

  /**
   * The arrows move among the slots, and a move's own key plays it.
   * @param {KeyboardEvent} event
   * @param {number} index
   */
  onKey(event, index) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.columns, ArrowDown: this.columns }[event.key];
    const starting = this.names.filter(({ name }) => name.startsWith(event.key)); // "1" may begin "12"
    const typed = starting.length === 1 ? this.names.findIndex(({ name }) => name === event.key) : -1;
    if (!step && typed < 0) return;
    event.preventDefault();
    this.slots[step ? index + step : typed]?.focus();
    if (!step) this.pick(this.page.places[typed]);
  }
}

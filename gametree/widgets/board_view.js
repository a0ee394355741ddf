// A board that Python drew, with a button over each square or column.
import { h, svg, button, setUsable } from "./dom.js";

export class BoardView {
  // onPick(place) is given the move's place among the page's moves.
  constructor({ kind, grid, slots, words }, onPick) {
    Object.assign(this, { grid, slots, onPick });
    this.art = svg("svg", { class: "gt-svg gt-board-art", "aria-hidden": "true" });
    this.buttons = h("div", { class: "gt-slots", onkeydown: (event) => this.onKey(event) });
    this.element = h(
      "div",
      { class: `gt-board gt-by-${kind}`, role: "group", "aria-label": words.board },
      this.art,
      this.buttons,
    );
    this.setButtons(slots.map((_, index) => `${index + 1}`));
  }

  setButtons(names) {
    const hadFocus = this.buttons.contains(document.activeElement);
    this.names = names;
    this.buttons.replaceChildren(
      ...names.map((name, index) =>
        button("", () => this.pick(name), {
          tabindex: index && this.grid ? -1 : 0,
          onfocus: (event) => this.makeTabStop(event.target),
        }),
      ),
    );
    if (hadFocus) this.buttons.firstChild?.focus();
  }

  makeTabStop(chosen) {
    if (!this.grid) return;
    for (const each of this.buttons.children) each.tabIndex = each === chosen ? 0 : -1;
  }

  pick(name) {
    const place = this.page.moves.findIndex((move) => move.name === name);
    if (place >= 0 && this.isOpen) this.onPick(place);
  }

  // last and blamed are cells to mark; values has a row for each move.
  show(page, { isOpen, last, blamed, values }) {
    if (!this.grid && page !== this.page) this.setButtons(page.moves.map((move) => move.name));
    Object.assign(this, { page, isOpen });
    const [markup, width, height] = page.art;
    this.art.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.art.innerHTML = markup; // made and escaped by Python
    if (last != null) this.art.prepend(this.cell(last, "gt-last", 0));
    if (blamed != null) this.art.append(this.cell(blamed, "gt-blamed", 0.05));
    this.names.forEach((name, index) => {
      const place = page.moves.findIndex((move) => move.name === name);
      const value = values?.[place];
      const element = this.buttons.children[index];
      const spoken = [this.slots[index] ?? name, page.contents[index], value?.text, value?.note];
      element.setAttribute("aria-label", spoken.filter(Boolean).join(", "));
      element.replaceChildren(h("span", { class: "gt-slot-name" }, name));
      if (value) {
        const note = h("small", {}, value.note);
        element.append(h("span", { class: `gt-worth is-${value.kind}` }, value.text, note));
      }
      setUsable(element, isOpen && place >= 0);
    });
  }

  cell(number, kind, inset) {
    const size = this.page.art[1] / this.grid[0];
    const [column, row] = [number % this.grid[0], Math.floor(number / this.grid[0])];
    const side = size * (1 - 2 * inset);
    const corner = { x: (column + inset) * size, y: (row + inset) * size };
    return svg("rect", { class: kind, ...corner, width: side, height: side });
  }

  focus() {
    this.buttons.querySelector("[tabindex='0']")?.focus();
  }

  onKey(event) {
    if (!this.grid || event.altKey || event.ctrlKey || event.metaKey) return;
    const all = [...this.buttons.children];
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.grid[0], ArrowDown: this.grid[0] }[event.key];
    const typed = this.names.indexOf(event.key);
    if (!step && typed < 0) return;
    event.preventDefault();
    all[step ? all.indexOf(event.target) + step : typed]?.focus();
    if (!step) this.pick(event.key);
  }
}

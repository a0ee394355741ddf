// The answer to "Why that move?": a reason beside the board, and on request a stepper under it.
import { button, h, setUsable } from "gametree/widgets/shared/dom.js";
import { frame } from "gametree/widgets/shared/frame.js";
import { mount } from "gametree/widgets/stepper/stepper.js";

/** @typedef {{ path: number[], level: string, place: number, grounds: object | null }} Turn */
/** @typedef {{ name: string, kind: string, text: string, isPlayed: boolean }} Value */
/**
 * @typedef {object} Texts From `Explanation.data` in why.py.
 * @property {string} reason
 * @property {Value[]} values
 * @property {string} key
 * @property {string} line
 * @property {string} favoured
 * @property {string} noSearch
 */

export class Why {
  /**
   * @param {Record<string, string>} words
   * @param {import("gametree/widgets/shared/frame.js").Host} host
   * @param {{ attempt: (action: () => Promise<void>) => Promise<void> }} errors
   * @param {() => void} paint Is called when `shown` has changed.
   */
  constructor(words, host, errors, paint) {
    this.words = words;
    this.host = host;
    this.errors = errors;
    this.paint = paint;
    this.element = h("div", { class: "gt-why", "aria-live": "polite" });
    this.search = h("div", { class: "gt-why-search" });
    /** @type {Turn | null} */
    this.request = null;
    /** @type {(Texts & import("./board_view.js").Expected) | null} */
    this.shown = null;
  }

  close() {
    this.request = this.shown = null;
    this.element.replaceChildren();
    this.search.replaceChildren();
  }

  /**
   * Ask Python about the open request, and use the answer unless it has been closed meanwhile.
   * @param {string} name
   * @param {(answer: any) => void} use
   */
  ask(name, use) {
    const { request } = this;
    return this.errors.attempt(async () => {
      const answer = await this.host.ask(name, request ?? {});
      if (request === this.request) use(answer);
    });
  }

  /** @param {Turn} turn */
  async toggle({ path, level, place, grounds }) {
    if (this.shown) this.close();
    else {
      this.request = { path, level, place, grounds };
      await this.ask("why", (answer) => {
        this.shown = answer;
        this.element.replaceChildren(...this.parts(answer));
      });
    }
    this.paint();
  }

  /** @param {Texts} texts */
  parts({ reason, values, key, line, favoured, noSearch }) {
    const { words } = this;
    const chips = values.map(({ name, kind, text, isPlayed }) =>
      h(
        "li",
        { class: `is-${kind}`, "aria-current": isPlayed && "true", title: isPlayed && words.was_played },
        h("small", {}, name),
        h("b", {}, text),
      ),
    );
    const more = button(words.show_search, () => noSearch || this.toggleSearch(more), { "aria-expanded": "false" });
    setUsable(more, !noSearch);
    return [
      h("p", { class: "gt-reason" }, reason),
      h("ul", { "aria-label": words.move_values }, chips),
      h("p", { class: "gt-hint" }, key),
      ...[line, favoured].filter(Boolean).map((text) => h("p", {}, text)),
      h("div", { class: "gt-row" }, more, h("span", { class: "gt-hint" }, noSearch)),
    ];
  }

  /** @param {HTMLElement} control */
  async toggleSearch(control) {
    if (control.ariaBusy) return;
    if (this.search.hasChildNodes()) this.search.replaceChildren();
    else {
      control.ariaBusy = "true";
      await this.ask("search", (search) => {
        const root = frame(search);
        this.search.replaceChildren(h("p", { class: "gt-hint" }, search.note), root);
        mount(root, search, this.host);
        root.scrollIntoView({ block: "nearest" });
      });
      control.ariaBusy = null;
    }
    control.ariaExpanded = String(this.search.hasChildNodes());
  }
}

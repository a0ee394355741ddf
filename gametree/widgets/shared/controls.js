// The steppers' controls: a few buttons, the rest behind More, the keys, and predict mode.
import { button, checkbox, fullScreenButton, h, iconButton, select, setIcon, setUsable } from "./dom.js";

/** @typedef {{ prompt: string, choices: string[], right: number }} Question */
/**
 * @typedef {object} Jump
 * @property {string} label
 * @property {string} [title]
 * @property {string} [none] Why it cannot be pressed, where that is not the end of the search.
 * @property {(step: number) => number | null | undefined} target
 */
/**
 * @typedef {object} Options
 * @property {(step: number, isNext: boolean) => void} show Draws a step, which may be the one after the last drawn.
 * @property {Jump[]} [jumps] The first is always in view, and the others are behind More.
 * @property {((step: number) => Question | null) | null} [question] If that step is one to predict.
 * @property {boolean} [predict]
 * @property {AbortSignal} [signal]
 */

/** @type {Record<string, number>} Milliseconds a step. */
const PAUSES = { slow: 2600, normal: 1300, fast: 350 };

/**
 * @param {HTMLElement} element
 * @param {string | false} whyNot
 * @param {string} title For when it can be pressed.
 */
function allow(element, whyNot, title = element.ariaLabel ?? "") {
  setUsable(element, !whyNot);
  element.title = whyNot || title;
}

export class Controls {
  /**
   * @param {HTMLElement} root
   * @param {Record<string, string>} words
   * @param {Options} options
   */
  constructor(root, words, { show, jumps = [], question, predict, signal }) {
    this.root = root;
    this.words = words;
    this.show = show;
    this.question = question;
    this.at = 0;
    this.length = 1;
    this.pause = PAUSES.normal;
    this.timer = 0;
    this.score = { right: 0, asked: new Set() };
    /** @type {(() => void) | null} Shows the answer to the open question. */
    this.reveal = null;
    this.back = [
      iconButton("first", words.first_step, () => this.jump(0)),
      iconButton("previous", words.previous_step, () => this.jump(this.at - 1)),
    ];
    this.forward = [
      iconButton("next", words.next_step, () => this.stop().next(), "gt-main gt-next"),
      iconButton("last", words.last_step, () => this.jump(this.length - 1)),
    ];
    this.forward[0].prepend(words.next_step);
    this.jumps = jumps.map((jump) => ({
      ...jump,
      element: button(jump.label, () => this.jump(jump.target(this.at) ?? this.at)),
    }));
    this.playButton = iconButton("play", words.play, () => (this.timer ? this.stop() : this.play()));
    this.slider = h("input", {
      type: "range",
      min: 1,
      class: "gt-grow",
      "aria-label": words.step,
      oninput: () => this.jump(this.slider.valueAsNumber - 1),
    });
    this.counter = h("span", { class: "gt-counter gt-grow" });
    this.asking = h("div", { class: "gt-row gt-asking", "aria-live": "polite", hidden: !(predict && question) });
    this.tools = h("div", { class: "gt-row" });
    this.more = this.morePanel();
    const steps = h("div", { class: "gt-row gt-step-buttons" }, this.back, this.forward);
    const others = [this.jumps[0]?.element, this.counter, fullScreenButton(root, words), this.moreButton()];
    this.element = h("div", { class: "gt-controls" }, this.asking, h("div", { class: "gt-row" }, steps, others));
    this.listen(signal);
  }

  morePanel() {
    const { words } = this;
    const speeds = Object.keys(PAUSES).map((speed) => [speed, words[speed]]);
    const setSpeed = (/** @type {string} */ speed) => {
      this.pause = PAUSES[speed];
    };
    const setPredict = (/** @type {boolean} */ isOn) => {
      this.asking.hidden = !isOn;
      this.go(this.at);
    };
    const row = h(
      "div",
      { class: "gt-row" },
      this.playButton,
      select(words.speed, speeds, "normal", setSpeed),
      this.slider,
      this.jumps.slice(1).map((jump) => jump.element),
      this.question && checkbox(words.predict, !this.asking.hidden, setPredict),
    );
    return h("div", { class: "gt-more", hidden: true }, row, this.tools);
  }

  moreButton() {
    const toggle = () => {
      this.more.hidden = !this.more.hidden;
      element.ariaExpanded = String(!this.more.hidden);
      this.more.scrollIntoView({ block: "nearest" });
    };
    const element = button(this.words.more, toggle, { class: "gt-more-button", "aria-expanded": "false" });
    return element;
  }

  /**
   * Adds a button behind More that opens and shuts a part of the stepper, and gives that button.
   * @param {string} label
   * @param {boolean} isOpen
   * @param {(isOpen: boolean) => void} setOpen The step is drawn again after it.
   */
  addTool(label, isOpen, setOpen) {
    const toggle = () => {
      element.ariaPressed = String(element.ariaPressed !== "true");
      setOpen(element.ariaPressed === "true");
      this.show(this.at, false);
    };
    const element = button(label, toggle, { "aria-pressed": String(isOpen) });
    this.tools.append(element);
    return element;
  }

  /** @param {AbortSignal} [signal] */
  listen(signal) {
    const { root } = this;
    root.tabIndex = -1; // so that a click anywhere in the widget brings it the keys
    root.addEventListener("keydown", (event) => this.onKey(event));
    // A clicker works with no click first, where it can only mean this stepper.
    const unclaimed = (/** @type {KeyboardEvent} */ event) => {
      const isAlone =
        root.isConnected && document.querySelectorAll(".gt-widget").length === 1 && !root.closest(".jp-Cell");
      if (event.target === document.body && (isAlone || document.fullscreenElement === root)) this.onKey(event);
    };
    document.addEventListener("keydown", unclaimed, { signal });
  }

  /**
   * Starts afresh on a film of this many steps.
   * @param {number} length
   */
  reset(length, at = 0) {
    this.stop();
    this.score = { right: 0, asked: new Set() };
    this.length = length;
    this.go(at);
  }

  /** @param {number} step */
  jump(step) {
    this.stop().go(step);
  }

  /** @param {number} step */
  go(step) {
    const before = this.at;
    this.at = Math.max(0, Math.min(step, this.length - 1));
    if (this.asking.contains(document.activeElement)) this.forward[0].focus();
    this.asking.replaceChildren();
    this.reveal = null;
    this.draw(this.at === before + 1);
  }

  /**
   * Shows the current step. Play, an open question and the score are left alone.
   * @param {boolean} isNext
   */
  draw(isNext) {
    const { words } = this;
    this.slider.max = this.length;
    this.slider.value = this.at + 1;
    this.counter.style.minWidth = `${2 * String(this.length).length + 2}ch`;
    this.counter.textContent = `${this.at + 1} / ${this.length}`;
    for (const element of this.back) allow(element, this.at === 0 && words.at_first_step);
    for (const element of this.forward) allow(element, this.at === this.length - 1 && words.at_last_step);
    for (const { element, target, title, none = words.at_last_step } of this.jumps) {
      allow(element, typeof target(this.at) !== "number" && none, title);
    }
    this.show(this.at, isNext);
  }

  next() {
    const question = !this.asking.hidden && this.at + 1 < this.length && this.question?.(this.at + 1);
    // If it is asked already, a class has answered aloud, and the teacher goes on.
    if (this.reveal) this.reveal();
    else if (question) this.stop().ask(question, this.at + 1);
    else this.go(this.at + 1);
  }

  play() {
    if (this.at === this.length - 1) this.go(0);
    this.reveal = null;
    setIcon(this.playButton, "pause", this.words.pause);
    const tick = () => {
      this.timer = setTimeout(tick, this.pause);
      this.next();
      if (this.at === this.length - 1 || !this.element.isConnected) this.stop();
    };
    tick();
  }

  stop() {
    if (this.timer) setIcon(this.playButton, "play", this.words.play);
    clearTimeout(this.timer);
    this.timer = 0;
    return this;
  }

  /**
   * @param {Question} question
   * @param {number} step
   */
  ask({ prompt, choices, right }, step) {
    const buttons = choices.map((choice, index) =>
      button(choice, () => this.answered(step, index === right, choices[right])),
    );
    this.asking.replaceChildren(h("strong", {}, prompt), ...buttons);
    buttons[0].focus();
    this.reveal = () => {
      this.go(step);
      this.asking.append(h("strong", {}, `${this.words.the_answer} ${choices[right]}`));
    };
  }

  /**
   * @param {number} step
   * @param {boolean} isRight
   * @param {string} rightChoice
   */
  answered(step, isRight, rightChoice) {
    const { score, words } = this;
    if (isRight && !score.asked.has(step)) score.right += 1; // only a first try counts
    score.asked.add(step);
    this.go(step);
    const verdict = isRight ? `✓ ${words.predicted_right}` : `✗ ${words.predicted_wrong} ${rightChoice}`;
    this.asking.append(
      h("span", { class: isRight ? "gt-good" : "gt-bad" }, verdict),
      h("span", { class: "gt-hint" }, `${words.predicted_score} ${score.right} / ${score.asked.size}`),
    );
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const typing = /** @type {Element} */ (event.target).closest("textarea, select, input:not([type=checkbox])");
    const isClicker = event.key.startsWith("Page"); // a presenter's clicker sends Page Up and Page Down
    if ((typing && !isClicker) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "ArrowRight" || event.key === "PageDown") this.stop().next();
    else if (event.key === "ArrowLeft" || event.key === "PageUp") this.jump(this.at - 1);
    else if (event.key === "Home") this.jump(0);
    else if (event.key === "End") this.jump(this.length - 1);
    else return;
    event.preventDefault();
  }
}

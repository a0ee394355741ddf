// @ts-nocheck
// The steppers' controls: buttons, slider, play, keys, and predict mode.
import { h, button, checkbox, fullScreenButton, iconButton } from "./dom.js";
import { select, setIcon, setUsable } from "./dom.js";

const PAUSES = { slow: 2600, normal: 1300, fast: 350 }; // milliseconds a step

export class Controls {
  // show(step) draws a step. Each jump is { label, title, target(step) }, whose target is a step or null.
  // question(step) gives { prompt, choices, right } if that step is one to predict.
  constructor(root, words, { show, jumps = [], question = null, predict = false, signal }) {
    Object.assign(this, { words, show, question, predict, at: 0, length: 1, pause: PAUSES.normal });
    this.back = [
      iconButton("first", words.first_step, () => this.jump(0)),
      iconButton("previous", words.previous_step, () => this.jump(this.at - 1)),
    ];
    this.forward = [
      iconButton("next", words.next_step, () => this.stop().next(), "gt-main gt-next"),
      iconButton("last", words.last_step, () => this.jump(this.length - 1)),
    ];
    this.jumps = jumps.map(({ label, target, title }) => ({
      target,
      element: button(label, () => this.jump(target(this.at) ?? this.at), { title }),
    }));
    this.playButton = iconButton("play", words.play, () => (this.timer ? this.stop() : this.play()));
    this.slider = h("input", {
      type: "range",
      min: 1,
      class: "gt-grow",
      "aria-label": words.step,
      oninput: () => this.jump(this.slider.valueAsNumber - 1),
    });
    this.counter = h("span", { class: "gt-counter" });
    this.asking = h("div", { class: "gt-row gt-asking", "aria-live": "polite" });
    this.predictBox = question && checkbox(words.predict, predict, (on) => this.setPredict(on));
    const speeds = Object.keys(PAUSES).map((speed) => [speed, words[speed]]);
    const bar = h(
      "div",
      { class: "gt-row" },
      this.back,
      this.forward,
      this.jumps.map((jump) => jump.element),
      this.playButton,
      select(words.speed, speeds, "normal", (speed) => (this.pause = PAUSES[speed])),
      this.slider,
      this.counter,
      this.predictBox,
      fullScreenButton(root, words),
    );
    this.element = h("div", { class: "gt-controls" }, bar, this.asking);
    root.tabIndex = -1; // so that a click anywhere in the widget brings it the keys
    root.addEventListener("keydown", (event) => this.onKey(event));
    // A clicker works with no click first, where it can only mean this stepper.
    const unclaimed = (event) => {
      const isAlone = root.isConnected && document.querySelectorAll(".gt-widget").length === 1 && !root.closest(".jp-Cell");
      if (event.target === document.body && (isAlone || document.fullscreenElement === root)) this.onKey(event);
    };
    document.addEventListener("keydown", unclaimed, { signal });
  }

  // Start afresh on a film of this many steps.
  reset(length, at = 0) {
    this.length = length;
    this.slider.max = length;
    this.counter.style.width = `${2 * String(length).length + 3}ch`;
    this.score = { right: 0, asked: new Set() };
    this.jump(at);
  }

  jump(step) {
    this.stop().go(step);
  }

  go(step) {
    this.at = Math.max(0, Math.min(step, this.length - 1));
    if (this.asking.contains(document.activeElement)) this.forward[0].focus();
    this.asking.replaceChildren();
    this.reveal = null;
    this.slider.value = this.at + 1;
    this.counter.textContent = `${this.at + 1} / ${this.length}`;
    this.back.forEach((element) => setUsable(element, this.at > 0));
    this.forward.forEach((element) => setUsable(element, this.at < this.length - 1));
    this.jumps.forEach(({ element, target }) => setUsable(element, target(this.at) != null));
    this.show(this.at);
  }

  next() {
    const question = this.predict && this.at + 1 < this.length && this.question(this.at + 1);
    if (this.reveal) this.reveal(); // asked already: a class answers aloud, and the teacher goes on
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
    this.timer = null;
    return this;
  }

  setPredict(on) {
    this.predict = on;
    this.go(this.at);
  }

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

  onKey(event) {
    const typing = event.target.closest("textarea, select, input:not([type=checkbox])");
    const isClicker = event.key.startsWith("Page");
    if ((typing && !isClicker) || event.altKey || event.ctrlKey || event.metaKey) return;
    const choice = this.asking.contains(event.target) && event.target;
    const action = {
      ArrowRight: () => (choice ? choice.nextElementSibling?.focus() : this.stop().next()),
      ArrowLeft: () => (choice ? choice.previousElementSibling?.focus() : this.jump(this.at - 1)),
      PageDown: () => this.stop().next(), // the keys of a presenter's clicker
      PageUp: () => this.jump(this.at - 1),
      Home: () => this.jump(0),
      End: () => this.jump(this.length - 1),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
}

// @ts-nocheck
// An exercise: the question, its controls, checking, hints, and saving as the student works.
import { h, button, errorLine, statusLine } from "gametree/widgets/shared/dom.js";
import { announce, followNews, studentText } from "gametree/course/work/answer_news.js";
import { Fields } from "./fields.js";
import { diagnose, isBlank } from "./marking.js";

const TYPING_PAUSE = 400; // milliseconds without a key before typing is saved

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

class Exercise {
  constructor(root, data, host, kind) {
    Object.assign(this, { root, data, host, kind, words: data.words, id: data.card.question.id });
    this.cards = [data.card, ...(host.prepared?.cards ?? [])]; // by variant
    this.entries = [];
    this.changes = this.savedChanges = 0;
    this.errors = errorLine();
    this.owner = h("span", { class: "gt-hint" });
    this.saved = h("span", { class: "gt-hint gt-saved" });
    this.problems = h("p", { class: "gt-error", role: "alert" });
    this.recalled = h("blockquote", { class: "gt-recalled", hidden: true });
    this.question = h("div", { class: "gt-question" });
    this.work = h("div", { class: "gt-work", onfocusout: () => this.timer && this.save() });
    this.work.addEventListener("keydown", (event) => this.nextBoxOnEnter(event));
    this.status = statusLine();
    this.help = h("div", { class: "gt-help", "aria-live": "polite" });
    this.checker = button(this.words.check, () => this.check(), { class: "gt-main" });
    this.helper = button("", () => this.giveHelp());
    const another = data.hasVariants && button(this.words.another, () => this.another());
    const buttons = data.card.scheme ? [this.checker, this.helper, another] : [];
    const title = h("p", { class: "gt-title gt-grow" }, data.title);
    this.actions = h("div", { class: "gt-row" }, buttons, h("span", { class: "gt-grow" }), this.saved);
    root.classList.add("gt-exercise");
    root.append(h("div", { class: "gt-row" }, title, this.owner), this.question, this.recalled, this.work);
    root.append(this.actions, this.status, this.help, this.problems, this.errors.element);
    this.open(data.card);
  }

  // Until the saved answer is here, typing would write over it.
  async start() {
    this.work.inert = this.actions.inert = true;
    await this.load();
    this.work.inert = this.actions.inert = false;
    const concerns = (id) => id === this.id || id === this.data.card.question.recall;
    followNews(this.root, concerns, () => this.load());
  }

  load() {
    return this.errors.attempt(async () => {
      const changes = this.changes;
      const state = await this.host.ask("load", { lesson: this.data.lesson });
      const isOtherStudent = !same(state.student, this.student);
      if (!isOtherStudent && (changes !== this.changes || changes !== this.savedChanges)) return;
      this.take(state);
      const latest = this.entries.at(-1)?.question.variant ?? 0;
      const card = isOtherStudent ? await this.cardFor(latest) : this.card;
      if (isOtherStudent || !same(this.entryFor(card), this.entry)) this.open(card);
      await this.recall();
    });
  }

  take(state) {
    this.student = state.student;
    this.entries = state.answers.filter((entry) => entry.question.id === this.id);
    this.owner.textContent = studentText(state.student);
    this.problems.textContent = state.problems.join(" ");
  }

  async recall() {
    const id = this.card.question.recall;
    if (!id) return;
    const state = await this.host.ask("load", { lesson: id.split(".")[0] });
    const text = state.answers.findLast((entry) => entry.question.id === id)?.answer.text;
    this.recalled.replaceChildren(h("p", { class: "gt-hint" }, text ? this.words.you_wrote : this.words.not_found), text ?? "");
    this.recalled.hidden = false;
  }

  async cardFor(variant) {
    if (!this.data.hasVariants) return this.data.card;
    if (this.host.prepared) return this.cards[variant % this.cards.length];
    return (this.cards[variant] ??= await this.host.ask("card", { variant }));
  }

  entryFor({ question }) {
    const fresh = { question, answer: {}, first: {}, checks: 0, hints: 0, solution: false, done: false };
    return structuredClone(this.entries.findLast((entry) => same(entry.question, question)) ?? fresh);
  }

  open(card) {
    Object.assign(this, { card, entry: this.entryFor(card), showsSolution: false });
    const { prompt, rules } = card.pose;
    this.question.replaceChildren(
      h("p", { class: "gt-prompt" }, prompt),
      h("ul", { class: "gt-hint", hidden: rules.length === 0 }, rules.map((rule) => h("li", {}, rule))),
    );
    this.fields = new Fields((isTyping) => this.changed(isTyping));
    this.work.replaceChildren(...this.kind.show(card, this.fields, this.words));
    this.saved.textContent = "";
    this.show(this.entry.done && card.scheme ? diagnose(card.scheme, this.entry.answer) : null);
  }

  show(verdict) {
    const { scheme } = this.card;
    if (this.showsSolution) this.fields.show(scheme.answer, { locked: true });
    else this.fields.show(this.entry.answer, { wrong: verdict?.field });
    this.tell(verdict);
    if (!scheme) return;
    const { words, entry } = this;
    const lines = this.showsSolution ? scheme.solution : scheme.hints.slice(0, entry.hints);
    const heading = h("p", {}, h("strong", {}, this.showsSolution ? words.solution : words.hint));
    this.help.replaceChildren(...(lines.length ? [heading, h("ol", {}, lines.map((line) => h("li", {}, line)))] : []));
    const hint = `${words.hint} ${entry.hints + 1}/${scheme.hints.length}`;
    const solution = this.showsSolution ? words.back_to_mine : words.show_solution;
    this.helper.textContent = entry.hints < scheme.hints.length ? hint : solution;
  }

  tell(verdict) {
    this.verdict = verdict;
    this.status.textContent = verdict ? `${verdict.right ? "✓" : "✗"} ${verdict.sentence}` : "";
    this.status.classList.toggle("is-right", Boolean(verdict?.right));
    this.status.classList.remove("is-old");
  }

  changed(isTyping) {
    this.entry.done = !this.card.scheme && !isBlank(this.entry.answer);
    // A diagnosis stays in sight while it is being acted on; praise would now be untrue.
    if (this.status.classList.contains("is-right")) this.tell(null);
    this.verdict = null;
    this.status.classList.add("is-old");
    this.saved.textContent = "";
    this.changes++;
    clearTimeout(this.timer);
    if (isTyping) this.timer = setTimeout(() => this.save(), TYPING_PAUSE);
    else this.save();
  }

  save() {
    clearTimeout(this.timer);
    this.timer = null;
    const changes = ++this.changes;
    return this.errors.attempt(async () => {
      this.take(await this.host.ask("save", { lesson: this.data.lesson, entry: this.entry }));
      this.savedChanges = changes;
      const isSigned = Boolean(studentText(this.student));
      if (changes === this.changes) this.saved.textContent = isSigned ? this.words.saved : this.words.saved_unsigned;
      announce(this.root, this.id);
    });
  }

  check() {
    const { entry, card } = this;
    const verdict = diagnose(card.scheme, entry.answer);
    const step = card.scheme.checks.find((check) => check.field === verdict.field);
    const isUnfinished = !verdict.mistake && step?.why?.[""] === verdict.sentence;
    this.showsSolution = false;
    this.show(verdict);
    this.status.scrollIntoView({ block: "nearest" });
    if (isBlank(entry.answer)) return;
    if (isBlank(entry.first) && !isUnfinished) entry.first = { ...entry.answer };
    entry.checks++;
    entry.done = verdict.right;
    this.save();
  }

  giveHelp() {
    if (this.entry.hints < this.card.scheme.hints.length) this.entry.hints++;
    else [this.entry.solution, this.showsSolution] = [true, !this.showsSolution];
    this.show(this.showsSolution ? null : this.verdict); // a hint is read beside the diagnosis
    this.help.scrollIntoView({ block: "nearest" });
    this.save();
  }

  another() {
    return this.errors.attempt(async () => this.open(await this.cardFor(this.card.question.variant + 1)));
  }

  nextBoxOnEnter(event) {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches(".gt-box")) return;
    const boxes = [...this.work.querySelectorAll(".gt-box")].filter((box) => box.offsetParent);
    event.preventDefault(); // or the same key press would click the button that gets the focus
    (boxes[boxes.indexOf(event.target) + 1] ?? this.checker).focus();
  }
}

// `kind` is the script of the question's kind.
export function mount(root, data, host, kind) {
  new Exercise(root, data, host, kind).start();
}

// @ts-nocheck
// An exercise: the question, its controls, checking, hints, and saving as the student works.
import { h, button, errorLine, setUsable, statusLine } from "gametree/widgets/shared/dom.js";
import { keeperFor } from "gametree/course/work/keeper.js";
import { isBlank, same, studentText } from "gametree/course/work/pieces.js";
import { askWho, watchForNewcomers } from "gametree/course/work/who.js";
import { Fields } from "./fields.js";

class Exercise {
  constructor(root, data, host, kind) {
    Object.assign(this, { root, data, host, kind, words: data.words, id: data.card.question.id });
    this.cards = [data.card]; // by variant
    this.keeper = keeperFor(data, host);
    this.errors = errorLine();
    const signIn = button("", () => askWho(this.keeper, data, host), { class: "gt-owner" });
    this.owner = this.keeper.isOwned ? h("span", { class: "gt-owner" }) : signIn;
    this.saved = h("span", { class: "gt-hint gt-saved" });
    this.recalled = h("blockquote", { class: "gt-recalled", hidden: true });
    this.question = h("div", { class: "gt-question" });
    this.work = h("div", { class: "gt-work" });
    this.work.addEventListener("keydown", (event) => this.nextBoxOnEnter(event));
    this.status = statusLine();
    this.help = h("div", { class: "gt-help", "aria-live": "polite" });
    this.checker = button(this.words.check, () => this.errors.attempt(() => this.check()), { class: "gt-main" });
    this.helper = button("", () => this.giveHelp());
    const another = button(this.words.another, () => this.turnTo(this.card.question.variant + 1));
    this.back = button(this.words.back_to_first, () => this.turnTo(0));
    const buttons = data.card.help ? [this.checker, this.helper, ...(data.hasVariants ? [another, this.back] : [])] : [];
    const title = h("p", { class: "gt-title gt-grow" }, data.title);
    this.actions = h("div", { class: "gt-row" }, buttons, this.saved);
    root.classList.add("gt-exercise");
    root.append(h("div", { class: "gt-row" }, title, this.owner), this.question, this.recalled, this.work);
    root.append(this.actions, this.status, this.help, this.errors.element);
    this.open(data.card);
  }

  start() {
    this.keeper.addEventListener("change", () => this.follow(), { signal: this.host.signal });
    watchForNewcomers(this.keeper, this.data, this.host);
    this.follow();
  }

  tries(id = this.id) {
    return this.keeper.pieces(id.split(".")[0]).filter((entry) => entry.question?.id === id);
  }

  // Show what the keeper has, if that is another student's or was changed elsewhere.
  follow() {
    const { keeper } = this;
    this.work.inert = this.actions.inert = !keeper.files.isRead; // the saved answer is on its way
    this.owner.textContent = keeper.isSigned ? studentText(keeper.student) : this.words.sign_in;
    const whose = [keeper.label(this.data.lesson), keeper.files.isRead];
    if (!same(whose, this.whose)) {
      this.whose = whose;
      this.open(this.data.card); // at once, so that nothing of the last student's stays in sight
      const latest = this.tries().sort((one, other) => one.time - other.time).at(-1)?.question.variant;
      this.latestTurn = null;
      if (latest > 0) this.returnTo(latest);
    } else if (this.entryFor(this.card).time !== this.entry.time) this.open(this.card);
    this.showSaved();
    const recalled = this.card.question.recall;
    if (!recalled) return;
    const text = this.tries(recalled).at(-1)?.answer.text;
    this.recalled.replaceChildren(h("p", { class: "gt-hint" }, text ? this.words.you_wrote : this.words.not_found), text ?? "");
    this.recalled.hidden = false;
  }

  showSaved() {
    const state = this.keeper.state(this.data.lesson, this.entry);
    this.saved.textContent = this.saved.title = this.words[state] ?? "";
    this.saved.classList.toggle("gt-bad", state === "not_saved" || state === "saved_twice");
  }

  async cardFor(variant) {
    if (!this.data.hasVariants) return this.data.card;
    return (this.cards[variant] ??= await this.host.ask("card", { variant }));
  }

  entryFor({ question }) {
    const fresh = { question, answer: {}, first: {}, checks: 0, hints: 0, solution: false, done: false };
    return { ...fresh, ...structuredClone(this.tries().find((entry) => same(entry.question, question))) };
  }

  open(card) {
    Object.assign(this, { card, entry: this.entryFor(card), showsSolution: false });
    const { prompt, rules } = card.pose;
    this.question.replaceChildren(
      h("p", { class: "gt-prompt" }, prompt),
      h("ul", { class: "gt-hint", hidden: rules.length === 0 }, rules.map((rule) => h("li", {}, rule))),
    );
    this.fields = new Fields(() => this.changed());
    this.work.hidden = false;
    this.work.replaceChildren(...this.kind.show(card, this.fields, this.words));
    setUsable(this.back, card.question.variant > 0);
    this.showSaved();
    this.show(this.entry.done && card.help ? { right: true, sentence: card.help.praise } : (this.entry.diagnosis ?? null));
  }

  show(verdict) {
    const { help } = this.card;
    if (this.showsSolution) this.fields.show(help.answer, { locked: true });
    else this.fields.show(this.entry.answer, { wrong: verdict?.field });
    this.tell(verdict);
    if (!help) return;
    const { words, entry } = this;
    const lines = this.showsSolution ? help.solution : help.hints.slice(0, entry.hints);
    const heading = h("p", {}, h("strong", {}, this.showsSolution ? words.solution : words.hint));
    this.help.replaceChildren(...(lines.length ? [heading, h("ol", {}, lines.map((line) => h("li", {}, line)))] : []));
    const hint = `${words.hint} ${entry.hints + 1}/${help.hints.length}`;
    const solution = this.showsSolution ? words.back_to_mine : words.show_solution;
    this.helper.textContent = entry.hints < help.hints.length ? hint : solution;
  }

  tell(verdict) {
    this.verdict = verdict;
    this.status.textContent = verdict ? `${verdict.right ? "✓" : "✗"} ${verdict.sentence}` : "";
    this.status.classList.toggle("is-right", Boolean(verdict?.right));
    this.status.classList.remove("is-old");
  }

  changed() {
    this.entry.done = !this.card.help && this.fields.isFilledIn(this.work);
    // A diagnosis stays in sight while it is being acted on; praise would now be untrue.
    if (this.status.classList.contains("is-right")) this.tell(null);
    this.verdict = null;
    delete this.entry.diagnosis;
    this.status.classList.add("is-old");
    this.save();
  }

  save() {
    const { entry, card } = this;
    const chosen = card.pose.options?.find(({ value }) => value === Object.values(entry.answer)[0]);
    this.latestTurn = null; // the student is working on this one
    this.keeper.keep(this.data.lesson, Object.assign(entry, { title: this.data.title, keys: this.data.keys, shown: chosen?.label }), this.host);
  }

  async check() {
    const { entry, card } = this;
    const answer = { ...entry.answer };
    const verdict = await this.host.ask("check", { variant: card.question.variant, answer });
    if (entry !== this.entry || !same(answer, entry.answer)) return; // it would be about something else
    this.showsSolution = false;
    this.show(verdict);
    this.status.scrollIntoView({ block: "nearest" });
    if (isBlank(entry)) return;
    if (isBlank({ answer: entry.first }) && !verdict.is_unfinished) entry.first = answer;
    entry.checks++;
    entry.done = verdict.right;
    if (!verdict.right) entry.diagnosis = { sentence: verdict.sentence, field: verdict.field };
    this.save();
  }

  giveHelp() {
    if (this.entry.hints < this.card.help.hints.length) this.entry.hints++;
    else [this.entry.solution, this.showsSolution] = [true, !this.showsSolution];
    this.show(this.showsSolution ? null : this.verdict); // a hint is read beside the diagnosis
    this.help.scrollIntoView({ block: "nearest" });
    this.save();
  }

  turnTo(variant) {
    const turn = (this.latestTurn = Symbol());
    return this.errors.attempt(async () => {
      const card = await this.cardFor(variant);
      if (turn === this.latestTurn) this.open(card);
    });
  }

  // A page's Python may take long to draw that tree again, and the first one would look like lost work.
  async returnTo(variant) {
    this.work.hidden = true;
    this.status.textContent = this.words.waiting;
    await this.turnTo(variant);
    this.work.hidden = false;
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

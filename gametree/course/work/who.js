// Signing in, and the questions that keep one student's work from becoming another's.
import { button, h, labelled } from "gametree/widgets/shared/dom.js";
import { frame } from "gametree/widgets/shared/frame.js";
import { isBlank, likeness, same, studentText, tidyStudent } from "./pieces.js";

/** @import { Host } from "gametree/widgets/shared/frame.js" */
/** @import { Data, Keeper } from "./keeper.js" */
/** @import { Piece, Student } from "./pieces.js" */
/** @typedef {[label: string, action: () => unknown]} Choice */

/**
 * A sentence whose # stands for a text of the student's.
 * @param {string} sentence
 * @param {string} text
 */
export const filled = (sentence, text) => sentence.replace("#", () => text);

/** @param {Piece} piece */
function preview({ title, question, shown, answer }) {
  const text = shown ?? Object.values(answer ?? {}).join("  ");
  return h("blockquote", { class: "gt-preview", tabindex: 0 }, h("strong", {}, `${title ?? question?.id}: `), text);
}

/**
 * @param {string} sentence
 * @param {Choice[]} choices
 * @param {HTMLElement[]} shown
 */
function question(sentence, choices, shown = []) {
  const buttons = choices.map(([label, action]) => button(label, action));
  const parts = [h("p", {}, sentence), ...shown, h("div", { class: "gt-row" }, buttons)];
  return h("div", { class: "gt-ask", role: "group", "aria-label": sentence }, parts);
}

export class Who {
  /**
   * @param {Keeper} keeper
   * @param {Data} data
   * @param {Host} host
   */
  constructor(keeper, data, host) {
    this.keeper = keeper;
    this.data = data;
    this.host = host;
    this.name = h("div", { class: "gt-who" });
    this.questions = h("div", { class: "gt-who", "aria-live": "polite" });
    this.element = h("div", { class: "gt-who" }, this.name, this.questions);
    this.known = h("div", { class: "gt-row" });
    /** @type {Record<string, unknown>} What each part shows, so that a half-typed name is left alone. */
    this.shown = {};
    keeper.addEventListener("change", () => this.show(), { signal: host.signal });
    this.show();
  }

  show() {
    const { keeper, data } = this;
    const isNew = (/** @type {string} */ part, /** @type {unknown} */ state) =>
      !same(this.shown[part], state) && Object.assign(this.shown, { [part]: state });
    if (isNew("name", keeper.student)) this.showName();
    const students = keeper.students();
    if (isNew("known", students)) {
      const buttons = students.map((student) => button(studentText(student), () => keeper.signIn(student)));
      this.known.replaceChildren(...(students.length ? [data.words.carry_on, ...buttons] : []));
    }
    const offered = keeper.offered().flatMap((label) => keeper.files.pieces(label));
    const [rivals] = keeper.rivals(data.lesson);
    if (isNew("questions", [offered, rivals])) {
      this.replace(this.questions, offered.length ? [this.offer(offered)] : rivals ? [this.twoVersions(rivals)] : []);
    }
  }

  /**
   * @param {HTMLElement} part
   * @param {HTMLElement[]} children
   */
  replace(part, children) {
    const hadFocus = part.contains(document.activeElement);
    part.replaceChildren(...children);
    if (hadFocus) this.element.querySelector("input, button")?.focus({ preventScroll: true });
  }

  /**
   * @param {string} sentence
   * @param {Choice[]} choices Each is followed by the student's name, or by the form.
   */
  ask(sentence, choices) {
    /** @type {Choice[]} */
    const all = [...choices, [this.data.words.cancel, () => null]];
    const then = (/** @type {Choice[1]} */ action) => () => {
      action();
      this.showName();
    };
    this.replace(this.name, [
      question(
        sentence,
        all.map(([label, action]) => [label, then(action)]),
      ),
    ]);
  }

  showName() {
    const { keeper } = this;
    const { words } = this.data;
    if (!keeper.isSigned) return this.replace(this.name, [this.form((typed) => this.signIn(typed)), this.known]);
    const correct = () => this.replace(this.name, [this.form((typed) => this.correct(typed), true)]);
    const buttons = [
      button(words.correct_name, correct),
      button(words.someone_else, () => keeper.signIn(keeper.owner)),
    ];
    const name = h("strong", { class: "gt-student" }, studentText(keeper.student));
    this.replace(this.name, [h("div", { class: "gt-row" }, name, keeper.isOwned ? [] : buttons)]);
  }

  /** @param {(typed: Student) => void} submit */
  form(submit, canCancel = false) {
    const { student, worksheet } = this.keeper;
    const { words } = this.data;
    const box = (/** @type {string} */ value, /** @type {number} */ size) =>
      h("input", { value, size, maxlength: 60, autocomplete: "off" });
    const [id, name] = [box(student.id, 8), box(student.name, 14)];
    const error = h("span", { class: "gt-error", role: "alert" });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      const typed = tidyStudent({ id: id.value, name: name.value });
      if (this.keeper.isNamed(typed)) submit(typed);
      else error.textContent = words.name_needed;
    };
    return h(
      "form",
      { class: "gt-row", onsubmit },
      worksheet ? h("strong", { class: "gt-student" }, student.id) : labelled(words.number, id),
      labelled(words.name, name),
      h("button", { type: "submit", class: "gt-main" }, words.save_name),
      canCancel && button(words.cancel, () => this.showName()),
      error,
    );
  }

  /** @param {Student} typed */
  signIn(typed) {
    const { keeper } = this;
    const { words } = this.data;
    /** @type {Choice[]} */
    const choices = keeper
      .lookalikes(typed)
      .map((other) => [filled(words.i_am, studentText(other)), () => keeper.signIn(other)]);
    if (!choices.length) return keeper.signIn(typed);
    this.ask(words.is_it_you, [...choices, [filled(words.start_as, studentText(typed)), () => keeper.signIn(typed)]]);
  }

  /** @param {Student} typed */
  correct(typed) {
    const { keeper } = this;
    const { words } = this.data;
    const isTaken = !same(typed, keeper.student) && keeper.students().some((other) => same(other, typed));
    if (likeness(typed, keeper.student)[keeper.worksheet ? "whole" : "part"] && !isTaken) {
      keeper.correct(typed);
      return this.showName();
    }
    this.ask(filled(words.same_person, studentText(keeper.student)), [
      [filled(words.start_as, studentText(typed)), () => keeper.signIn(typed)],
      [filled(words.move_to_name, studentText(typed)), () => keeper.correct(typed)],
    ]);
  }

  /** @param {Piece[]} pieces */
  offer(pieces) {
    const { words } = this.data;
    /** @type {Choice[]} */
    const choices = [
      [words.mine, () => this.keeper.answerOffer(true)],
      [words.not_mine, () => this.keeper.answerOffer(false)],
    ];
    return question(
      words.is_this_yours,
      choices,
      pieces.filter((piece) => !piece.aside && !isBlank(piece)).map(preview),
    );
  }

  /** @param {{ current: Piece, other: Piece }} rivals */
  twoVersions(rivals) {
    const { words, lesson } = this.data;
    /** @type {[string, Piece][]} */
    const both = [
      [words.keep_present, rivals.current],
      [words.use_other, rivals.other],
    ];
    const rows = both.map(([label, piece]) =>
      h(
        "div",
        { class: "gt-row" },
        preview(piece),
        button(label, () => this.keeper.choose(lesson, rivals, piece, this.host)),
      ),
    );
    return question(words.two_versions, [], rows);
  }
}

/**
 * @param {Data} data
 * @param {HTMLElement[]} children
 */
function dialog(data, ...children) {
  const box = frame(data);
  box.append(...children);
  const element = h("dialog", { class: "gt-dialog", "aria-label": data.words.my_answers }, box);
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Signing in, from wherever in the lesson the student is.
 * @param {Keeper} keeper
 * @param {Data} data
 * @param {Host} host
 */
export function askWho(keeper, data, host) {
  const open = new AbortController();
  const who = new Who(keeper, data, { ...host, signal: open.signal });
  const element = dialog(
    data,
    who.element,
    h(
      "div",
      {},
      button(data.words.close, () => element.close()),
    ),
  );
  element.addEventListener("close", () => open.abort());
}

/**
 * Once someone else has signed in elsewhere, nothing more is done here until we know who is there.
 * @param {Keeper} keeper
 * @param {Data} data
 * @param {Host} host
 */
export function watchForNewcomers(keeper, data, host) {
  function check() {
    const { newcomer, student } = keeper;
    const open = /** @type {HTMLDialogElement | null} */ (document.querySelector(".gt-newcomer"));
    if (open?.dataset.about === JSON.stringify([newcomer, student])) return;
    if (open?.dataset.place === host.place) open.remove();
    if (!newcomer) return;
    const choices = /** @type {Choice[]} */ ([
      [filled(data.words.i_am, studentText(newcomer)), () => keeper.signIn(newcomer)],
      [filled(data.words.i_am, studentText(student)), () => keeper.stay()],
    ]);
    const element = dialog(data, question(data.words.who_is_here, choices));
    element.classList.add("gt-newcomer");
    Object.assign(element.dataset, { about: JSON.stringify([newcomer, student]), place: host.place });
    element.addEventListener("cancel", (/** @type {Event} */ event) => event.preventDefault());
  }
  keeper.addEventListener("change", check, { signal: host.signal });
}

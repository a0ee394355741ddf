// The teacher's view of the class record: its questions, its students, and putting things right.
import { button, errorLine, h, labelled, select } from "gametree/widgets/shared/dom.js";

/** @typedef {{ id: string, text: string, number: string, name: string, isInClass: boolean, hasLookalike: boolean }} Student */
/** @typedef {{ work: string, id: string, text: string, sample: string }} Arrival A file or a sitting. */
/** @typedef {Arrival & { question: string, likely: string[], isLate: boolean }} Doubt */
/** @typedef {{ id: string, at: string, text: string, isUndone: boolean }} Change */
/** @typedef {{ students: Student[], doubts: Doubt[], changes: Change[] }} Overview As mending.py gives it. */

/**
 * @param {(name: string, payload?: object) => Promise<any>} ask
 * @param {Record<string, string>} words
 */
export function studentsPart(ask, words) {
  const errors = errorLine();
  const [doubts, list, changes] = [h("section"), h("ul", { class: "gt-class" }), h("section")];
  const dialog = h("dialog", { class: "gt-student-dialog", "aria-label": words.put_right_button });
  /** @type {Overview} */
  let overview = { students: [], doubts: [], changes: [] };
  /** @type {Map<HTMLElement, string>} What each part shows, so that a menu is not replaced under a finger. */
  const shown = new Map();
  let events = 0;

  /**
   * @param {HTMLElement} part
   * @param {unknown} state
   * @param {() => unknown[]} make
   */
  function update(part, state, make) {
    if (shown.get(part) !== JSON.stringify(state)) part.replaceChildren(.../** @type {Node[]} */ (make()));
    shown.set(part, JSON.stringify(state));
  }

  async function refresh() {
    overview = await ask("students");
    const titled = (/** @type {string} */ title, /** @type {unknown[]} */ items) =>
      items.length ? [h("h2", {}, title), ...items] : [];
    const { students } = overview;
    update(doubts, [overview.doubts, students], () => titled(words.questions, overview.doubts.map(doubtCard)));
    update(list, students, () => students.map(studentRow));
    update(changes, overview.changes, () => titled(words.changes, overview.changes.map(changeRow)));
  }

  /**
   * @param {string} action
   * @param {object} values
   */
  async function mend(action, values) {
    await ask("mend", { action, ...values });
    dialog.close();
    await refresh();
  }

  /**
   * A form, whose refusal is shown beside it.
   * @param {unknown[]} fields
   * @param {string} label
   * @param {() => Promise<unknown>} submit
   */
  function form(fields, label, submit) {
    const failure = errorLine();
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      failure.attempt(submit);
    };
    return h("form", { class: "gt-row", onsubmit }, fields, h("button", { type: "submit" }, label), failure.element);
  }

  /**
   * @param {string} label
   * @param {{ number: string, name: string }} now
   * @param {(typed: { number: string, name: string }) => Promise<unknown>} submit
   */
  function nameForm(label, now, submit) {
    const number = h("input", { value: now.number, size: 7, maxlength: 60, autocomplete: "off" });
    const name = h("input", { value: now.name, size: 14, maxlength: 60, autocomplete: "off", required: true });
    const element = form([labelled(words.number, number), labelled(words.name, name)], label, async () => {
      await submit({ number: number.value, name: name.value });
      element.reset();
    });
    return element;
  }

  /**
   * @param {string} title Of the menu.
   * @param {string} label Of the button.
   * @param {string[][]} choices
   * @param {(id: string) => Promise<unknown>} submit
   */
  function pickForm(title, label, choices, submit) {
    const menu = select(title, [["", words.pick_student], ...choices], "", () => {});
    menu.required = true;
    return form([menu], label, () => submit(menu.value));
  }

  const allBut = (id = "") => overview.students.filter((each) => each.id !== id).map((each) => [each.id, each.text]);
  const give = (/** @type {Arrival} */ { work, id }, /** @type {string} */ student) =>
    mend("give", { work, arrival: id, student });
  const sampleOf = (/** @type {Arrival} */ { sample }) => sample !== "" && h("q", { class: "gt-hint" }, sample);

  /** @param {Doubt} doubt */
  function doubtCard(doubt) {
    const answer = (/** @type {string} */ label, /** @type {string} */ student) =>
      button(label, () => errors.attempt(() => give(doubt, student)));
    const likely = doubt.likely.flatMap((id) => overview.students.filter((each) => each.id === id));
    const buttons = likely.map(({ id, text }) =>
      answer(
        words.count_for.replace("#", () => text),
        id,
      ),
    );
    const others = [...allBut(), ["new", words.as_new_student]];
    const another = !doubt.isLate && pickForm(words.whose, words.count_it, others, (id) => give(doubt, id));
    return h(
      "div",
      { class: "gt-doubt", role: "group", "aria-label": doubt.question },
      h("strong", {}, doubt.question),
      h("p", { class: "gt-hint" }, doubt.text, " ", sampleOf(doubt)),
      h("div", { class: "gt-row" }, buttons, answer(words.for_nobody, ""), another),
    );
  }

  /** @param {Student} student */
  function studentRow(student) {
    const note = student.isInClass ? student.hasLookalike && words.may_be_twice : words.has_left;
    const name = h("span", { class: "gt-grow" }, student.text, note && h("small", {}, note));
    const code = button(words.show_code, async () => {
      const isShown = code.textContent !== words.show_code;
      const details = isShown ? null : await errors.attempt(() => ask("student", { student: student.id }));
      code.textContent = details?.code || words.show_code;
    });
    const opener = button(words.put_right_button, () => errors.attempt(() => open(student)));
    return h("li", { class: "gt-row", "aria-label": student.text }, name, student.isInClass && code, opener);
  }

  /** @param {Student} student */
  async function open(student) {
    const who = { student: student.id };
    /** @type {{ code: string, arrivals: Arrival[] }} */
    const { code, arrivals } = await ask("student", who);
    const others = allBut(student.id);
    const work = arrivals.map((arrival) =>
      h(
        "li",
        { class: "gt-row" },
        h("span", { class: "gt-grow" }, arrival.text, h("br"), sampleOf(arrival)),
        pickForm(words.whose, words.move_work, others, (id) => give(arrival, id)),
      ),
    );
    const card = h("a", { href: `cards.pdf?${new URLSearchParams(who)}`, target: "_blank" }, words.print_card);
    const newCode = form([h("strong", { class: "gt-code-shown" }, code), card], words.new_code, async () => {
      await ask("mend", { action: "new_code", ...who });
      await open(student);
    });
    const codeParts = [h("h3", {}, words.code_heading), newCode, h("p", { class: "gt-hint" }, words.new_code_hint)];
    const member = { ...who, is_in_class: !student.isInClass };
    dialog.replaceChildren(
      h(
        "div",
        { class: "gt-row gt-top" },
        h("h2", {}, student.text),
        button(words.close, () => dialog.close()),
      ),
      h("h3", {}, words.number_and_name),
      nameForm(words.rename, student, (typed) => mend("rename", { ...who, ...typed })),
      ...(student.isInClass ? codeParts : []),
      h("h3", {}, words.is_same_as),
      pickForm(words.is_same_as, words.join_students, others, (into) => mend("join", { ...who, into })),
      h("h3", {}, words.their_work),
      work.length ? h("ul", { class: "gt-arrivals" }, work) : h("p", { class: "gt-hint" }, words.no_work),
      form([], student.isInClass ? words.take_out : words.take_back, () => mend("member", member)),
    );
    if (!dialog.open) dialog.showModal();
  }

  /** @param {Change} change */
  function changeRow({ id, at, text, isUndone }) {
    const undo = button(words.undo, () => errors.attempt(() => mend("undo", { event: id })));
    const said = h(isUndone ? "s" : "span", {}, text);
    return h(
      "p",
      { class: "gt-row gt-change" },
      h("small", {}, at),
      said,
      isUndone ? h("small", {}, words.undone) : undo,
    );
  }

  const adder = nameForm(words.add_student, { number: "", name: "" }, (typed) => mend("add", typed));
  const cards = h("a", { href: "cards.pdf", target: "_blank" }, words.print_cards);
  const addressHint = h("span", { class: "gt-hint", role: "status" }, words.new_address_hint);
  const address = form([], words.new_address, async () => {
    await ask("new_address");
    addressHint.textContent = words.address_changed;
  });
  const element = h(
    "div",
    { class: "gt-view" },
    errors.element,
    doubts,
    h("div", { class: "gt-row gt-top" }, adder, cards),
    list,
    changes,
    h("div", { class: "gt-row gt-address-change" }, address, addressHint),
    dialog,
  );
  return {
    element,
    /** @param {number} count Of the record's events. */
    follow(count) {
      if (count !== events) errors.attempt(refresh);
      events = count;
    },
  };
}

// @ts-nocheck
// The student's name and number, the progress line, and the file to hand in.
import { h, button, errorLine, labelled } from "gametree/widgets/shared/dom.js";
import { announce, followNews, studentText } from "gametree/course/work/answer_news.js";

const SIGNS = { done: "✓", started: "…", left: "○" };

export function mount(root, data, host) {
  const { words, lesson, questions, owner } = data;
  const errors = errorLine();
  const who = h("div", { class: "gt-who" });
  const progress = h("p", { role: "status", class: "gt-progress" });
  const list = h("ul", { class: "gt-row gt-chips" });
  const handIn = h("p", { class: "gt-row" });
  const problems = h("p", { class: "gt-error", role: "alert" });
  let shownStudents = null;

  async function signIn(student, correction = false) {
    const state = await errors.attempt(() => host.ask("sign_in", { lesson, student, correction }));
    if (!state) return;
    shownStudents = null;
    show(state);
    who.querySelector("input, button")?.focus();
    announce(root, null);
  }

  function showForm(state, correction) {
    const box = (value, size) => h("input", { value, size, maxlength: 60, autocomplete: "off" });
    const [id, name] = [box((owner ?? state.student).id, 8), box(state.student.name, 14)];
    function submit(event) {
      event.preventDefault();
      if ((owner ? name.value : id.value + name.value).trim()) signIn({ id: id.value, name: name.value }, correction);
      else errors.element.textContent = words.name_needed;
    }
    const others = correction || owner ? [] : state.students;
    who.replaceChildren(
      h(
        "form",
        { class: "gt-row", onsubmit: submit },
        owner ? h("strong", { class: "gt-student" }, owner.id) : labelled(words.number, id),
        labelled(words.name, name),
        h("button", { type: "submit", class: "gt-main" }, words.save_name),
        correction && button(words.cancel, () => showStudent(state)),
      ),
      h(
        "div",
        { class: "gt-row", hidden: others.length === 0 },
        h("span", {}, words.carry_on),
        others.map((student) => button(studentText(student), () => signIn(student))),
      ),
    );
    if (correction) name.focus();
  }

  function showStudent(state) {
    who.replaceChildren(
      h(
        "div",
        { class: "gt-row" },
        h("strong", { class: "gt-student" }, studentText(state.student)),
        !owner?.name && button(words.correct_name, () => showForm(state, true)),
        !owner && button(words.someone_else, () => signIn({ id: "", name: "" })),
      ),
    );
  }

  function show(state) {
    const students = JSON.stringify([state.student, state.students]);
    const isSigned = owner ? state.student.name : studentText(state.student);
    // Left alone otherwise, as a name may be half typed.
    if (students !== shownStudents) isSigned ? showStudent(state) : showForm(state, false);
    shownStudents = students;

    const stages = questions.map(([id]) => {
      const entries = state.answers.filter((entry) => entry.question.id === id);
      if (entries.some((entry) => entry.done)) return "done";
      return entries.some((entry) => Object.keys(entry.answer).length) ? "started" : "left";
    });
    const done = stages.filter((stage) => stage === "done").length;
    progress.textContent = `${words.finished} ${done} / ${questions.length}`;
    list.replaceChildren(
      ...questions.map(([, title], index) => {
        const stage = stages[index];
        const sign = h("span", { role: "img", "aria-label": words[stage], title: words[stage] }, SIGNS[stage]);
        return h("li", { class: `is-${stage}` }, sign, ` ${title}`);
      }),
    );
    const download = () => errors.attempt(() => host.ask("download", { lesson }));
    handIn.replaceChildren(
      host.prepared ? words.download_and_hand_in : words.hand_in,
      h("strong", { class: "gt-file" }, state.file),
      host.prepared ? button(words.download, download, { class: "gt-main" }) : "",
    );
    problems.textContent = state.problems.join(" ");
  }

  const load = () => errors.attempt(async () => show(await host.ask("load", { lesson })));
  const title = h("p", { class: "gt-title" }, words.my_answers);
  root.classList.add("gt-answer-sheet");
  root.append(title, who, progress, list, handIn, problems, errors.element);
  followNews(root, () => true, load);
  load();
}

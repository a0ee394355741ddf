// @ts-nocheck
// Keeps a page's answers in the browser: what requests.py does with files.
// Each stored value is a whole answers file, so a download is the value as it stands.
import { h } from "gametree/widgets/shared/dom.js";

const PREFIX = "gametree:";

// The browser's storage if it allows any; otherwise this page's memory, until it is closed.
class Shelf {
  constructor(kind) {
    this.kind = kind;
    this.unsaved = new Map();
    this.attempt((storage) => {
      storage.setItem(`${PREFIX}probe`, "");
      storage.removeItem(`${PREFIX}probe`);
    });
  }

  attempt(action) {
    try {
      return action(window[this.kind]);
    } catch {
      this.isRefused = true;
    }
  }

  get(key) {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    return this.attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
  }

  // A text of null removes the key.
  set(key, text) {
    this.unsaved.set(key, text);
    this.attempt((storage) => {
      text === null ? storage.removeItem(PREFIX + key) : storage.setItem(PREFIX + key, text);
      this.unsaved.delete(key);
    });
  }

  keys() {
    const stored = this.attempt(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
    return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.unsaved.keys()])];
  }
}

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function tidyStudent({ id, name }) {
  const tidy = (text, form) => text.trim().split(/\s+/).join(" ").slice(0, 60).normalize(form);
  return { id: tidy(id, "NFKC"), name: tidy(name, "NFC") };
}

// settings: format, suffix and words; on a worksheet also its id and its owner.
export function requests({ format, suffix, words, worksheet, owner }) {
  const files = new Shelf("localStorage");
  // Who is at the keyboard lasts only as long as the tab, so the next student starts afresh.
  const tab = new Shelf("sessionStorage");
  const studentKey = JSON.stringify(["student", worksheet, owner]);
  const current = () => JSON.parse(tab.get(studentKey)) ?? owner;

  function parse(text) {
    try {
      const file = JSON.parse(text);
      const isWhole = file.answers.every((entry) => entry.question.id && entry.answer);
      return file.format === format && isWhole && tidyStudent(file.student) ? file : null;
    } catch {
      return null;
    }
  }

  // A damaged or newer value is left as it is, and the work goes on in the next copy.
  function open(lesson, student) {
    for (let copy = 1; ; copy++) {
      const key = JSON.stringify(["answers", lesson, worksheet, student.id, student.name, copy]);
      const text = files.get(key);
      const file = text === null ? { format, lesson, worksheet, student, answers: [] } : parse(text);
      if (file) return { file, copy, store: () => files.set(key, JSON.stringify(file)), key };
    }
  }

  const allFiles = () =>
    files.keys().map((key) => parse(files.get(key))).filter((file) => file?.worksheet === worksheet);

  function fileName(lesson, { id, name }) {
    const safe = (part) => part.replace(/[^\p{L}\p{N}_]+/gu, "_").slice(0, 24).replace(/^_+|_+$/g, "");
    return [lesson, id, name].map(safe).filter(Boolean).join("-") + suffix;
  }

  function load({ lesson }) {
    const student = current();
    const { file, copy } = open(lesson, student);
    const others = allFiles()
      .map((each) => each.student)
      .filter((other) => !same(other, student) && !same(other, owner) && (!worksheet || other.id === owner.id));
    return {
      student,
      students: [...new Map(others.map((other) => [JSON.stringify(other), other])).values()],
      file: fileName(lesson, student),
      answers: file.answers,
      problems: [files.isRefused && words.no_storage, copy > 1 && words.stored_unreadable].filter(Boolean),
    };
  }

  function save({ lesson, entry }) {
    const { file, store } = open(lesson, current());
    file.answers = [...file.answers.filter((old) => !same(old.question, entry.question)), entry];
    store();
    return load({ lesson });
  }

  // Answers change hands only where the new owner has none to that question: none is lost.
  function handOver(lesson, from, to) {
    const [old, next] = [open(lesson, from), open(lesson, to)];
    const isTaken = (entry) => next.file.answers.some((other) => same(other.question, entry.question));
    const kept = old.file.answers.filter(isTaken);
    next.file.answers.push(...old.file.answers.filter((entry) => !kept.includes(entry)));
    next.store();
    old.file.answers = kept;
    kept.length ? old.store() : files.set(old.key, null);
  }

  function sign_in({ lesson, student, correction }) {
    const [before, typed] = [current(), tidyStudent(student)];
    const after = typed.id || typed.name ? typed : owner;
    if (!same(before, after) && !same(after, owner) && (correction || same(before, owner))) {
      const theirs = allFiles().filter((file) => same(file.student, before));
      for (const each of new Set([lesson, ...theirs.map((file) => file.lesson)])) handOver(each, before, after);
    }
    tab.set(studentKey, JSON.stringify(after));
    return load({ lesson });
  }

  function download({ lesson }) {
    const student = current();
    if (!student.id && !student.name) throw new Error(words.name_before_download);
    const text = JSON.stringify(open(lesson, student).file, null, 1);
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    h("a", { href, download: fileName(lesson, student) }).click();
  }

  return { load, save, sign_in, download };
}

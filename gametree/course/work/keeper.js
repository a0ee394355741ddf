// Who is working, and whose each piece of work is. These rules hold in every host.
//
// - Work belongs to whoever is signed in, in this tab. A new tab starts with nobody.
// - Work with no name belongs to a "sitting". The next to sign in is asked about it, and nobody else.
// - When someone else signs in, in another tab, this tab asks who is there.
import { lendKeeper } from "gametree/widgets/shared/work.js";
import { Files } from "./files.js";
import { Notes } from "./notes.js";
import { ancestry, isBlank, keyOf, likeness, same, studentText } from "./pieces.js";
import { askWho } from "./who.js";

/** @import { Host } from "gametree/widgets/shared/frame.js" */
/** @import { Label, Piece, Student } from "./pieces.js" */
/** @typedef {{ lesson: string, worksheet: string, owner: Student, language: string, words: Record<string, string> }} Data */

const ABANDONED = 3_600_000; // milliseconds; a tab that was switched off could not say that it closed

export class Keeper extends EventTarget {
  /**
   * @param {string} scope
   * @param {Data} data A worksheet's owner has its number, and a name unless it is a mere version.
   * @param {Student} [joined] Whom a room has let in.
   */
  constructor(scope, { worksheet, owner }, joined) {
    super();
    this.worksheet = worksheet;
    this.owner = joined ?? owner;
    /** Whether the work is one student's, so that nobody signs in or out. */
    this.isOwned = Boolean(joined ?? owner.name);
    this.tab = new Notes("sessionStorage", `gametree-who:${scope}:`);
    this.browser = new Notes("localStorage", `gametree-who:${scope}:`);
    this.files = new Files(
      scope,
      (one, other) => this.isSame(one, other),
      () => this.tell(),
    );
    /** @type {Map<number, number>} The last time in each run of changes that was made here. */
    this.runs = new Map();
    if (!this.tab.get("now")) this.sit(this.owner);
    const setOpen = (/** @type {boolean} */ isOpen) => {
      const sitting = this.browser.get(`sitting:${this.guest}`);
      if (sitting) this.browser.set(`sitting:${this.guest}`, { ...sitting, isOpen });
    };
    setOpen(true);
    addEventListener("pageshow", () => setOpen(true));
    addEventListener("pagehide", () => setOpen(false));
    addEventListener("focus", () => this.files.sync());
    addEventListener("storage", ({ key }) => key?.startsWith("gametree") && this.files.syncIn(100));
  }

  tell() {
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {Student} */
  get student() {
    return this.isOwned ? this.owner : this.tab.get("now").student;
  }

  /** @param {Student} student */
  isNamed(student) {
    return Boolean(this.worksheet ? student.name : studentText(student));
  }

  get isSigned() {
    return this.isNamed(this.student);
  }

  /** @returns {string} */
  get guest() {
    return this.isSigned ? "" : this.tab.get("now").sitting;
  }

  /**
   * @param {string} lesson
   * @returns {Label}
   */
  label(lesson) {
    return { lesson, worksheet: this.worksheet, student: this.student, guest: this.guest };
  }

  /**
   * Owned work is its owner's, however the teacher spelt the name at the time.
   * @param {Label} one
   * @param {Label} other
   */
  isSame(one, other) {
    const whose = (/** @type {Label} */ label) => (this.isOwned ? [] : [label.student, label.guest]);
    return one.lesson === other.lesson && one.worksheet === other.worksheet && same(whose(one), whose(other));
  }

  /** Each file of this lesson or worksheet, once. */
  labels() {
    const all = this.files.labels().filter((label) => label.worksheet === this.worksheet);
    return [
      ...new Map(all.map((label) => [JSON.stringify([label.lesson, label.student, label.guest]), label])).values(),
    ];
  }

  /** Those who have work here. */
  students() {
    const named = this.labels().flatMap(({ student }) => (this.isNamed(student) ? [student] : []));
    const each = [...new Map(named.map((student) => [JSON.stringify(student), student])).values()];
    return each.sort((a, b) => studentText(a).localeCompare(studentText(b), undefined, { numeric: true }));
  }

  /**
   * Those whom a newcomer may really be.
   * @param {Student} typed
   */
  lookalikes(typed) {
    const known = this.students();
    if (known.some((student) => same(student, typed))) return [];
    return known.filter((student) => likeness(student, typed)[this.worksheet ? "whole" : "part"]);
  }

  /** @param {string} lesson */
  pieces(lesson) {
    return this.files.pieces(this.label(lesson)).filter((piece) => !piece.aside);
  }

  /**
   * Keep a changed piece, which has the times of the version that was changed, if there was one.
   * @param {string} lesson
   * @param {Partial<Piece>} piece
   * @param {Host} host Of the widget that it was changed in.
   */
  keep(lesson, piece, host) {
    const latest = this.pieces(lesson).find((other) => keyOf(other) === keyOf(piece));
    const time = Math.max(Date.now(), (latest?.time ?? 0) + 1);
    if (piece.began === undefined || this.runs.get(piece.began) !== piece.time) {
      Object.assign(piece, { began: time, origin: piece.time ?? null, past: ancestry(piece) });
    }
    const kept = /** @type {Piece} */ (Object.assign(piece, { time }));
    this.runs.set(kept.began, time);
    if (this.guest) this.browser.set(`sitting:${this.guest}`, { isOpen: true, time });
    this.files.use(host);
    this.files.add(this.label(lesson), [kept]);
  }

  /**
   * The key of the words for how far a piece has got.
   * @param {string} lesson
   * @param {Partial<Piece>} piece
   */
  state(lesson, piece) {
    const isIt = (/** @type {Piece} */ other) => keyOf(other) === keyOf(piece);
    const label = this.label(lesson);
    if (this.files.changes().some((change) => this.files.isSame(change.label, label) && isIt(change.piece))) {
      return this.files.failure ? "not_saved" : "saving";
    }
    const versions = this.files.pieces(label).filter(isIt);
    if (versions.some(({ aside }) => aside === "ask")) return "saved_twice";
    return versions.length ? (this.isSigned ? "saved" : "saved_unsigned") : "";
  }

  /** @param {Student} student */
  sit(student) {
    const sitting = crypto.getRandomValues(new Uint32Array(2)).join("");
    if (this.isNamed(student)) this.browser.set("latest", { student, sitting });
    this.tab.set("now", { student, sitting, seen: this.browser.get("latest")?.sitting });
  }

  /** @param {Student} student The owner, with no name, signs out. */
  signIn(student) {
    const own = this.guest;
    // "" stands for what the first release kept with no name.
    const sittings = ["", ...this.browser.keys("sitting:").map((key) => key.slice("sitting:".length))];
    for (const id of this.isNamed(student) ? sittings : []) {
      const { isOpen, time, offeredTo } = this.browser.get(`sitting:${id}`) ?? {};
      const isLeft = id === own || !isOpen || Date.now() - time > ABANDONED;
      const isThere = id !== "" || this.labels().some((label) => !label.guest && !this.isNamed(label.student));
      if (isLeft && isThere && offeredTo === undefined) this.browser.set(`sitting:${id}`, { offeredTo: student });
    }
    this.sit(student);
    this.tell();
  }

  /** Whoever else has signed in, in another tab, since this one last knew who was here. */
  get newcomer() {
    const latest = this.browser.get("latest");
    const isNews = latest && latest.sitting !== this.tab.get("now").seen && !same(latest.student, this.student);
    return isNews && this.isSigned && !this.isOwned ? /** @type {Student} */ (latest.student) : null;
  }

  /** Carry on as the same student, without making other tabs ask in their turn. */
  stay() {
    this.tab.set("now", { ...this.tab.get("now"), seen: this.browser.get("latest")?.sitting });
    this.tell();
  }

  /** The unnamed work about which this student is to be asked: that of one sitting at a time. */
  offered() {
    const labels = this.labels().filter(
      (label) =>
        !this.isNamed(label.student) &&
        same(this.browser.get(`sitting:${label.guest}`)?.offeredTo, this.student) &&
        !this.files.pieces(label).every(isBlank),
    );
    return labels.filter(({ guest }) => guest === labels[0].guest);
  }

  /** @param {boolean} isMine */
  async answerOffer(isMine) {
    const labels = this.offered();
    for (const { guest } of labels) this.browser.set(`sitting:${guest}`, { offeredTo: null });
    const moves = isMine ? labels.map((label) => this.files.move(label, this.label(label.lesson))) : [];
    this.tell();
    await Promise.all(moves);
  }

  /**
   * Sign all of this student's work with another name or number.
   * @param {Student} student
   */
  async correct(student) {
    const before = this.student;
    if (same(before, student)) return this.tell();
    const labels = this.labels().filter((label) => same(label.student, before));
    for (const key of this.browser.keys("sitting:")) {
      if (same(this.browser.get(key).offeredTo, before)) this.browser.set(key, { offeredTo: student });
    }
    this.sit(student);
    const moves = labels.map((label) => this.files.move(label, { ...label, student }));
    this.tell();
    await Promise.all(moves);
  }

  /**
   * Each version that gave way and has not been asked about, beside the one in use.
   * @param {string} lesson
   */
  rivals(lesson) {
    const pieces = this.files.pieces(this.label(lesson));
    return pieces.flatMap((other) => {
      const current = pieces.find((piece) => !piece.aside && keyOf(piece) === keyOf(other));
      return other.aside === "ask" && current ? [{ current, other }] : [];
    });
  }

  /**
   * @param {string} lesson
   * @param {{ current: Piece, other: Piece }} rivals
   * @param {Piece} chosen
   * @param {Host} host
   */
  choose(lesson, { current, other }, chosen, host) {
    this.files.add(this.label(lesson), [{ ...other, aside: "settled" }]);
    if (chosen === current) return;
    const times = { began: undefined, time: current.time, past: ancestry(current) };
    this.keep(lesson, { ...other, aside: undefined, ...times }, host);
  }
}

/**
 * The keeper that all the widgets of this tab share for a place, in whichever lesson they stand.
 * @param {Data} data
 * @param {Host} host
 * @returns {Keeper}
 */
export function keeperFor(data, host) {
  const scope = `${host.place}:${data.worksheet}`;
  const name = Symbol.for(`gametree keeper ${scope}`);
  // Each widget brings its own copy of this script, so the window is all that they have in common.
  if (!(name in window)) Reflect.set(window, name, new Keeper(scope, data, host.student));
  /** @type {Keeper} */
  const keeper = Reflect.get(window, name);
  keeper.files.use(host);
  keeper.files.sync();
  /** @param {string} lesson */
  const designs = (lesson) => keeper.pieces(lesson).filter((piece) => piece.design);
  /** @param {string} design In a notebook with questions from several lessons, it stays where it first went. */
  const home = (design) =>
    [data.lesson, ...new Set(keeper.labels().map(({ lesson }) => lesson))].find((lesson) =>
      designs(lesson).some((piece) => piece.design === design),
    ) ?? data.lesson;
  lendKeeper(host, {
    changes: keeper,
    find: (design) => /** @type {any} */ (designs(home(design)).find((piece) => piece.design === design)),
    keep: (piece) => keeper.keep(home(piece.design), piece, host),
    state: (design) => data.words[keeper.state(home(design), { design })] ?? "",
    student: () => (keeper.isSigned ? studentText(keeper.student) : ""),
    signIn: () => askWho(keeper, data, host),
  });
  return keeper;
}

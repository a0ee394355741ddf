// A student's own copy of a lesson: the cells in its file, with the code that is kept in their answers.
// Each cell that they change or add is a design, "code ID", in the form in which a page keeps it.
import { keeperFor } from "gametree/course/work/keeper.js";
import { Notes } from "gametree/course/work/notes.js";
import { same } from "gametree/course/work/pieces.js";
import { filled } from "gametree/course/work/who.js";

/** @import { Piece } from "gametree/course/work/pieces.js" */
/** @import { Host } from "gametree/widgets/shared/frame.js" */
/** @typedef {{ id: string, cell_type: string, source: string, metadata: object }} Cell */
/**
 * @typedef {object} Code
 * @property {string} code "" if the student has none of their own here.
 * @property {{ source: string, shows: boolean }} [repeat] What a page runs until the student runs theirs.
 * @property {{ kind: string, after: number, rank: number }} [added] The lesson's cell that it follows, and how closely.
 */

const NOBODY = { id: "", name: "" };
const PREFIX = "code ";
const designOf = (/** @type {string} */ id) => PREFIX + id.replace("_", " ");
const idOf = (/** @type {string} */ design) => design.slice(PREFIX.length).replace(" ", "_");

/** For each lesson, the kernel in which a student's code has run. A kernel outlives its tab. */
const usedKernels = new Notes("localStorage", "used-by-gametree:");

export class OwnCopy {
  /**
   * @param {any} panel A notebook that students.py has locked.
   * @param {Pick<Host, "ask" | "signal">} server
   * @param {() => void} startAgain Runs the lesson, in a new Python.
   */
  constructor(panel, server, startAgain) {
    const { lesson, place, title } = panel.model.getMetadata("gametree");
    this.panel = panel;
    this.notebook = panel.model.sharedModel;
    this.lesson = lesson;
    this.title = title;
    this.startAgain = startAgain;
    /** @type {Cell[]} */
    this.originals = this.notebook.toJSON().cells;
    /** @type {Host} */
    this.host = { ...server, store: "folder", place, notebook: panel.id };
    this.keeper = keeperFor({ lesson, worksheet: "", owner: NOBODY, language: "", words: {} }, this.host);
    this.whose = this.keeper.label(lesson);
    /** @type {Map<string, Piece>} The version that each cell shows, by the cell's id. */
    this.shown = new Map();
    this.isShowing = false;
    this.keeper.addEventListener("change", () => this.follow(), { signal: server.signal });
    this.show();
  }

  /** @param {string} id */
  original(id) {
    return this.originals.find((cell) => cell.id === id);
  }

  /** @returns {Map<string, Piece>} */
  kept() {
    const pieces = this.keeper.pieces(this.lesson);
    const code = pieces.filter(
      ({ design, value }) => design?.startsWith(PREFIX) && typeof Object(value).code === "string",
    );
    return new Map(code.map((piece) => [idOf(piece.design ?? ""), piece]));
  }

  /** Show what the keeper has, if that is another student's or was changed elsewhere. */
  follow() {
    const whose = this.keeper.label(this.lesson);
    const isNewcomer = !same(whose, this.whose);
    const isNews = [...this.kept()].some(([id, { time }]) => time !== this.shown.get(id)?.time);
    this.whose = whose;
    if (isNewcomer || isNews) this.show();
    if (isNewcomer && this.isKernelUsed) this.startAgain();
  }

  /** @returns {Cell[]} The lesson's cells, with this student's code in them and among them. */
  wanted() {
    const last = this.originals.length - 1;
    // Code for a cell that this edition no longer has goes at the end.
    const added = [...this.shown]
      .filter(([id, piece]) => piece.shown && !this.original(id))
      .map(([id, { value }]) => ({ id, kind: "code", after: last, rank: 0, ...Object(value).added }))
      .sort((one, other) => one.rank - other.rank);
    const code = (/** @type {string} */ id) => Object(this.shown.get(id)?.value).code;
    return this.originals.flatMap((cell, index) => [
      { ...cell, source: code(cell.id) || cell.source },
      ...added
        .filter(({ after }) => Math.min(after, last) === index)
        .map(({ id, kind }) => ({ id, cell_type: kind, source: code(id), metadata: {} })),
    ]);
  }

  /** Change only the cells that differ, so that the widgets in the others stay alive. */
  show() {
    const { notebook } = this;
    const indexOf = (/** @type {string} */ id) =>
      notebook.cells.findIndex((/** @type {Cell} */ cell) => cell.id === id);
    this.shown = this.kept();
    const wanted = this.wanted();
    this.isShowing = true;
    try {
      for (const { id, cell_type } of [...notebook.cells]) {
        if (!wanted.some((cell) => cell.id === id && cell.cell_type === cell_type)) notebook.deleteCell(indexOf(id));
      }
      for (const [index, cell] of wanted.entries()) {
        if (indexOf(cell.id) < 0) notebook.insertCell(index, cell);
        else if (indexOf(cell.id) !== index) notebook.moveCell(indexOf(cell.id), index);
        this.showSource(this.panel.content.widgets[index], cell.source);
      }
      notebook.clearUndoHistory(); // or Undo would bring back the last student's code
    } finally {
      this.isShowing = false;
    }
  }

  /**
   * @param {any} widget
   * @param {string} source
   */
  showSource(widget, source) {
    const { model } = widget;
    if (model.type === "markdown") widget.showEditorForReadOnly = false;
    if (model.sharedModel.getSource() === source) return;
    model.sharedModel.setSource(source);
    model.sharedModel.clearUndoHistory();
    model.clearExecution?.();
    widget.inputHidden = false;
  }

  /** Keep whatever the student has just changed. */
  keepChanges() {
    if (this.isShowing) return;
    /** @type {Map<string, Code>} An added cell that is no longer there has been deleted. */
    const now = new Map([...this.shown.keys()].filter((id) => !this.original(id)).map((id) => [id, { code: "" }]));
    let after = 0;
    let rank = 0;
    for (const { id, cell_type: kind, source } of this.notebook.cells) {
      const original = this.original(id);
      after = original ? this.originals.indexOf(original) : after;
      rank = original ? 0 : rank + 1;
      if (original) now.set(id, { code: source, added: undefined, repeat: { source: original.source, shows: true } });
      else now.set(id, { code: source, added: { kind, after, rank } });
    }
    for (const [id, value] of now) this.keep(id, value);
  }

  /**
   * @param {string} id
   * @param {Code} value
   */
  keep(id, value) {
    const before = this.shown.get(id);
    const own = (/** @type {string} */ code) => (code === this.original(id)?.source ? "" : code);
    const code = own(value.code);
    const isInPlace = !code || same(value.added, Object(before?.value).added);
    if (code === own(before?.shown ? Object(before.value).code : "") && isInPlace) return;
    const defined = [...value.code.matchAll(/^(?:def|class) (\w+)/gm)].at(-1)?.[1];
    const title = filled(this.title, defined ?? value.code.trim().split("\n")[0].slice(0, 20));
    const whole = { ...Object(before?.value), ...value };
    const piece = { ...before, design: designOf(id), value: whole, title, shown: code && `\n${code}` };
    this.shown.set(id, /** @type {Piece} */ (piece)); // the keeper gives it its times
    this.keeper.keep(this.lesson, piece, this.host);
  }

  get kernelId() {
    return this.panel.sessionContext.session?.kernel?.id;
  }

  get isKernelUsed() {
    return usedKernels.get(this.panel.context.path) === this.kernelId;
  }

  set isKernelUsed(isUsed) {
    usedKernels.set(this.panel.context.path, isUsed ? this.kernelId : null);
  }

  /** @param {string} code That the kernel has begun to run. */
  noteRun(code) {
    if (code.trim() && !this.originals.some(({ source }) => source === code)) this.isKernelUsed = true;
  }
}

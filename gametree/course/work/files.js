// The answers files in a host's store, and the changes that are still on their way there.
// A store knows only names and texts: it answers "read" and "write". See folder.py, page_store.js.
import { Notes } from "./notes.js";
import { fileName, fileText, keyOf, merged, readFile, SUFFIX, same } from "./pieces.js";

/** @import { Host } from "gametree/widgets/shared/frame.js" */
/** @import { File, Label, Piece } from "./pieces.js" */
/** @typedef {{ stamp: string | null, file: File | "damaged" | "newer" | "busy" }} Stored */
/** @typedef {{ key: string, label: Label, piece: Piece, by: number, noted: number }} Change */

const PAUSE = 250; // milliseconds in which changes gather before they are written
const AGAIN = 2000; // before a write that failed is tried again
const LEFT_BEHIND = 3000; // after which any tab may write a change that another noted
const PATIENCE = 8000; // after which a store that is silent counts as failed

export class Files {
  /**
   * @param {string} scope Tells this store and worksheet from others that use the same browser.
   * @param {(one: Label, other: Label) => boolean} isSame Whether two labels mean one file.
   * @param {() => void} onChange
   */
  constructor(scope, isSame, onChange) {
    this.isSame = isSame;
    this.onChange = onChange;
    // A change is noted here at once, so that it outlives a reload and a kernel.
    this.outbox = new Notes("localStorage", `gametree-unsaved:${scope}:`);
    /** @type {Map<string, Stored>} */
    this.stored = new Map();
    /** @type {Host[]} The ways to the store; the last is tried first. */
    this.hosts = [];
    /** @type {Promise<void> | null} */
    this.next = null;
    this.last = Promise.resolve();
    this.failure = "";
    this.isRead = false;
    this.timer = 0;
    this.due = 0;
    /** @type {{ name: string, at: number, changes: Change[] }[]} */
    this.justWritten = [];
    this.id = Math.random();
  }

  /** @param {Host} host */
  use(host) {
    this.hosts = [...this.hosts.filter((other) => other !== host && !other.signal.aborted), host];
  }

  /**
   * @param {string} request
   * @param {object} payload
   */
  async ask(request, payload) {
    const host = this.hosts.findLast((each) => !each.signal.aborted) ?? this.hosts[0];
    const silence = new Promise((_, reject) => setTimeout(reject, PATIENCE, new Error()));
    try {
      return await Promise.race([host.ask(request, payload), silence]);
    } catch (error) {
      this.hosts = [host, ...this.hosts.filter((other) => other !== host)];
      throw error;
    }
  }

  /** @returns {Change[]} */
  changes() {
    const changes = this.outbox.keys("").map((key) => ({ key, ...this.outbox.get(key) }));
    return changes.sort((one, other) => one.piece.time - other.piece.time);
  }

  /** @returns {[string, File][]} */
  files() {
    return [...this.stored].flatMap(([name, { file }]) => (typeof file === "string" ? [] : [[name, file]]));
  }

  /** @returns {Label[]} One for each file that there is, or is to be. */
  labels() {
    return [...this.files().map(([, file]) => file), ...this.changes().map(({ label }) => label)];
  }

  /**
   * All the work under a label, saved or not, and even if it lies in several files.
   * @param {Label} label
   */
  pieces(label, changes = this.changes()) {
    const saved = this.files().flatMap(([, file]) => (this.isSame(file, label) ? file.pieces : []));
    const unsaved = changes.filter((change) => this.isSame(change.label, label));
    return [...saved, ...unsaved.map(({ piece }) => piece)].reduce(merged, []);
  }

  /**
   * The name under which a label's work is written: its own file's, else one that is free.
   * @param {Label} label
   */
  nameFor(label) {
    const own = this.files().flatMap(([name, file]) => (this.isSame(file, label) ? [name] : []));
    if (own.length) return own.includes(fileName(label)) ? fileName(label) : own.sort()[0];
    const taken = new Set([...this.stored.keys()].map((name) => name.normalize().toLowerCase())); // as on Windows
    let copy = 1;
    while (taken.has(fileName(label, copy).toLowerCase())) copy++;
    return fileName(label, copy);
  }

  /**
   * What is wrong with the files that, by their names, may be this label's.
   * @param {Label} label
   */
  problems(label) {
    const { lesson, worksheet, student } = label;
    const firstRelease = JSON.stringify(["answers", lesson, worksheet, student.id, student.name]).slice(0, -1);
    const isNamed = (/** @type {string} */ name) =>
      name.startsWith(firstRelease) || name.replace(/\(\d+\)(?=\.)/, "") === fileName(label);
    return [...this.stored].flatMap(([name, { file }]) =>
      typeof file === "string" && isNamed(name) ? [{ name: name.endsWith(SUFFIX) ? name : fileName(label), file }] : [],
    );
  }

  /**
   * @param {Label} label
   * @param {Piece[]} pieces
   */
  add({ lesson, worksheet, student, guest }, pieces) {
    const label = { lesson, worksheet, student, guest };
    const stamp = { by: this.id, noted: Date.now() };
    for (const piece of pieces) {
      this.outbox.set(JSON.stringify([label, keyOf(piece), piece.began, piece.aside]), { label, piece, ...stamp });
    }
    this.syncIn(PAUSE);
    this.onChange();
  }

  /** @param {number} delay */
  syncIn(delay) {
    if (this.timer && this.due <= Date.now() + delay) return;
    clearTimeout(this.timer);
    this.due = Date.now() + delay;
    this.timer = setTimeout(() => this.sync(), delay);
  }

  /** Read what has changed in the store, and write what has changed here. It never rejects. */
  sync() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.next ??= this.last.then(async () => {
      this.next = null;
      try {
        await this.read();
        this.checkWritten();
        await this.write();
        this.failure = "";
      } catch (error) {
        this.failure = /** @type {Error} */ (error).message || "silent";
      }
      const isBusy = [...this.stored.values()].some(({ file }) => file === "busy");
      if (this.failure || isBusy || this.changes().length) this.syncIn(AGAIN);
      this.isRead = true;
      this.onChange();
    });
    this.last = this.next;
    return this.next;
  }

  async read() {
    const known = Object.fromEntries([...this.stored].map(([name, { stamp }]) => [name, stamp]));
    /** @type {Record<string, { stamp: string | null, text?: string }>} */
    const found = await this.ask("read", { known });
    this.stored = new Map(
      Object.entries(found).map(([name, { stamp, text }]) => {
        // With no text it is as it was, or it is locked for the moment.
        const file = text === undefined ? (this.stored.get(name)?.file ?? "busy") : readFile(text);
        return [name, { stamp, file }];
      }),
    );
  }

  /** A browser's storage has no lock: another tab may have written the same name in the same instant. */
  checkWritten() {
    this.justWritten = this.justWritten.filter(
      ({ name, at }) => this.stored.has(name) && Date.now() - at < LEFT_BEHIND,
    );
    for (const { label, piece } of this.justWritten.flatMap(({ changes }) => changes)) {
      const versions = this.pieces(label).filter((other) => keyOf(other) === keyOf(piece));
      if (versions.every(({ time }) => time < piece.time)) this.add(label, [piece]);
    }
  }

  async write() {
    // Tabs see each other's storage a moment late, so two that wrote one change could lose the next.
    const ready = () =>
      this.changes().filter(({ by, noted }) => by === this.id || Math.abs(Date.now() - noted) > LEFT_BEHIND);
    for (let change = ready()[0], tries = 0; change; change = ready()[0]) {
      const { label } = change;
      const changes = ready().filter((other) => this.isSame(other.label, label));
      const name = this.nameFor(label);
      const stamp = this.stored.get(name)?.stamp;
      if (stamp === null || this.problems(label).some(({ file }) => file === "busy")) throw new Error();
      const file = { ...label, pieces: this.pieces(label, changes) };
      const written = await this.ask("write", { name, stamp: stamp ?? null, text: fileText(file) });
      if (written) {
        this.stored.set(name, { stamp: written, file });
        this.justWritten.push({ name, at: Date.now(), changes });
        for (const { key, piece } of changes) if (same(this.outbox.get(key)?.piece, piece)) this.outbox.set(key, null);
        if (this.timer) return; // more is being typed, and has its own turn
      } else if (++tries > 20) throw new Error();
      else await this.read(); // someone else wrote first
    }
  }

  /**
   * Put a label's work under another. Its files go only once all that they hold is saved there.
   * @param {Label} from
   * @param {Label} to
   */
  async move(from, to) {
    const files = this.files().filter(([, file]) => this.isSame(file, from));
    const stamps = files.map(([name]) => ({ name, stamp: this.stored.get(name)?.stamp }));
    const changes = this.changes().filter(({ label }) => this.isSame(label, from));
    this.justWritten = [];
    this.add(to, this.pieces(from));
    for (const { key } of changes) this.outbox.set(key, null);
    do await this.sync();
    while (!this.failure && this.changes().some(({ label, by }) => by === this.id && this.isSame(label, to)));
    if (this.failure) return;
    for (const file of stamps) await this.ask("write", { ...file, text: null }).catch(() => null);
    await this.sync();
  }
}

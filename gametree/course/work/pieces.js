// An answers file, and the one rule by which two versions of a piece of work meet.
// answers_file.py reads the same format for marking; docs/reference.md describes it.

/** @typedef {{ id: string, name: string }} Student */
/**
 * @typedef {object} Piece An answer to one question, or a design such as an order of rules.
 * @property {any} [question]
 * @property {Record<string, string>} [answer]
 * @property {boolean} [done]
 * @property {string} [design] Its name.
 * @property {unknown} [value]
 * @property {string} [title]
 * @property {string} [keys] As JSON, of a question that a notebook defines in a cell.
 * @property {string} [shown] The work in a few words, where its fields would say little.
 * @property {number} time Of its last change.
 * @property {number} began The time of the first change in this run of changes.
 * @property {number | null} origin The time of the version from which that run started.
 * @property {Record<number, number>} [past] Each run that this one grew out of, by its `began`, with the time it had reached.
 * @property {"ask" | "settled"} [aside] Set on a version that has given way to another.
 */
/**
 * @typedef {object} Label Whose file it is.
 * @property {string} lesson
 * @property {string} worksheet
 * @property {Student} student
 * @property {string} guest For work with no name, the sitting in which it was done.
 */
/** @typedef {Label & { pieces: Piece[] }} File */

const FORMAT = 2;
export const SUFFIX = ".answers.json";

/**
 * @param {unknown} a
 * @param {unknown} b
 */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @param {Partial<Student>} typed */
export function tidyStudent({ id, name }) {
  const tidy = (/** @type {unknown} */ text) => [...`${text ?? ""}`.trim().replace(/\s+/g, " ")].slice(0, 60).join("");
  return { id: tidy(id).normalize("NFKC"), name: tidy(name).normalize("NFC") };
}

/** @param {Student} student In a list with no numbers, the id is made from the name. */
export const studentText = ({ id, name }) => (name && id.startsWith(name) ? id : `${id} ${name}`.trim());

/**
 * Whether two students' numbers, and their names, are alike: 7 for 07, in any case and spacing.
 * @param {Student} one
 * @param {Student} other
 */
export function likeness(one, other) {
  const plain = (/** @type {string} */ text) => text.toLowerCase().replace(/\s|^0+(?=.)/g, "");
  const [id, name] = [plain(one.id) === plain(other.id), plain(one.name) === plain(other.name)];
  return { whole: id && name, part: (id && one.id !== "") || (name && one.name !== "") };
}

/** @param {Partial<Piece>} piece */
export const keyOf = ({ question, design }) => JSON.stringify(question ?? design);

/** @param {Piece} piece */
export const isBlank = ({ design, answer }) => !design && !Object.values(answer ?? {}).some((text) => text.trim());

/**
 * The `past` of a version that is made from this one.
 * @param {Partial<Piece>} piece
 */
export const ancestry = ({ past, began, time = 0 }) => (began === undefined ? past : { ...past, [began]: time });

/**
 * @param {Piece} later
 * @param {Piece} earlier
 */
const follows = (later, earlier) =>
  later.began === earlier.began || later.origin === earlier.time || (later.past?.[earlier.began] ?? -1) >= earlier.time;

/**
 * The pieces with one more. The newer version stays. The other is kept aside, for the student to
 * choose, unless the newer grew out of it. Adding a version twice changes nothing.
 * @param {Piece[]} pieces
 * @param {Piece} added
 * @returns {Piece[]}
 */
export function merged(pieces, added) {
  const versions = pieces.filter((piece) => keyOf(piece) === keyOf(added));
  const twin = versions.find((piece) => piece.aside && piece.time === added.time);
  if (twin) return added.aside === "settled" ? pieces.map((piece) => (piece === twin ? added : piece)) : pieces;
  const current = versions.find((piece) => !piece.aside);
  if (!current || added.aside) return [...pieces, added];
  let [kept, other] = added.time > current.time ? [added, current] : [current, added];
  const isEdit = follows(kept, other) && kept.time !== other.time;
  if (!isEdit && isBlank(kept)) [kept, other] = [other, kept];
  const isNoLoss = isEdit || isBlank(other) || same([kept.answer, kept.value], [other.answer, other.value]);
  const all = kept === current ? pieces : [...pieces.filter((piece) => piece !== current), kept];
  return isNoLoss ? all : [...all, { ...other, aside: "ask" }];
}

/**
 * @param {any} stored
 * @returns {Piece}
 */
function readPiece(stored) {
  const { question, answer, design } = stored;
  const isAnswer = () => question.id.trim() && question.kind.trim() && typeof answer === "object";
  if (!(design ? design.trim() : isAnswer())) throw new TypeError("not a piece");
  const fields = design
    ? {}
    : { answer: Object.fromEntries(Object.entries(answer).map(([k, v]) => [k, `${v ?? ""}`])) };
  if (Number.isFinite(stored.time)) return { ...stored, ...fields };
  // Format 1 has no times. A version gets an early one from its content, which tells it from others.
  const time = [...JSON.stringify(fields)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9, 0);
  return { ...stored, ...fields, time, began: time, origin: null };
}

/**
 * @param {string} text
 * @returns {File | "damaged" | "newer"}
 */
export function readFile(text) {
  try {
    const { format, lesson, worksheet, student, guest, answers, designs = [], earlier = [] } = JSON.parse(text);
    if (typeof format === "number" && format > FORMAT) return "newer";
    if (![1, FORMAT].includes(format) || typeof lesson !== "string" || !Array.isArray(answers)) return "damaged";
    const label = { lesson, worksheet: worksheet ?? "", student: tidyStudent(student), guest: guest ?? "" };
    return { ...label, pieces: [...answers, ...designs, ...earlier].map(readPiece) };
  } catch {
    return "damaged";
  }
}

/** @param {File} file */
export function fileText({ lesson, worksheet, student, guest, pieces }) {
  const answers = pieces.filter((piece) => !piece.aside && !piece.design);
  const designs = pieces.filter((piece) => !piece.aside && piece.design);
  const earlier = pieces.filter((piece) => piece.aside);
  const label = { lesson, worksheet, student, guest: guest || undefined };
  return `${JSON.stringify({ format: FORMAT, ...label, answers, designs, earlier }, null, 1)}\n`;
}

/**
 * Such as "alpha_beta-07-Kim.answers.json": safe on every system, whatever was typed.
 * @param {Label} label
 */
export function fileName({ lesson, student }, copy = 1) {
  const safe = (/** @type {string} */ part) =>
    [...part.replace(/[^\p{L}\p{N}_]+/gu, "_")]
      .slice(0, 24)
      .join("")
      .replace(/^_+|_+$/g, "");
  return `${[lesson, student.id, student.name].map(safe).filter(Boolean).join("-")}${copy > 1 ? `(${copy})` : ""}${SUFFIX}`;
}

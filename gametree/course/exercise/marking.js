// @ts-nocheck
// Matching an answer against a scheme that Python prepared.
// questions/scheme.py does the same for the marker, and a test holds the two equal.

const INFINITY = /^([+-]?)(?:∞|무한대?|(?:math\.|np\.)?inf|infinity|float\(['"]([+-]?)inf['"]\))$/;
const DECIMAL = /^[+-]?(?!0\d\d$)(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:e[+-]?\d+)?$/;

function readNumber(typed) {
  const text = typed.replace(/[−–—‐‑‒―]/g, "-");
  if (DECIMAL.test(text)) return Number.isFinite(Number(text)) ? Number(text) : null;
  const signs = text.match(INFINITY)?.slice(1);
  if (!signs) return null;
  return signs.filter((sign) => sign === "-").length === 1 ? -Infinity : Infinity;
}

// [the bound sign or "", the number], or ["", the text] if it is no number.
function readEntry(typed) {
  const text = typed
    .replaceAll("½", ".5")
    .replace(/[\ufeff\u200b-\u200f\u2060\ufe0f]/g, "")
    .normalize("NFKC")
    .replace(/\s/g, "")
    .toLowerCase()
    .replace(/^(>=|=>|≧|⩾)/, "≥")
    .replace(/^(<=|=<|≦|⩽)/, "≤")
    .replace(/^(.+)이상$/, "≥$1")
    .replace(/^(.+)이하$/, "≤$1");
  const sign = /^[≤≥]/.test(text) ? text[0] : "";
  const number = readNumber(text.slice(sign.length).replace(/^=/, ""));
  return number === null ? ["", text] : [sign, number];
}

// What the answer has in a field. A cut branch takes everything under it along.
export function entry(answer, field) {
  if (!field.startsWith("cut:")) return answer[field] ?? "";
  while (field && !answer[field]) field = field.slice(0, Math.max(0, field.lastIndexOf(".")));
  return field ? "1" : "";
}

function accepts(accepted, typed) {
  const [sign, value] = readEntry(typed);
  return accepted.some((one) => {
    if (typeof one !== "string") return !sign && typeof value === "number" && one[0] <= value && value <= one[1];
    const wanted = readEntry(one);
    return wanted[0] === sign && wanted[1] === value;
  });
}

export function isBlank(answer) {
  return !Object.values(answer).some((text) => text.trim());
}

// Right; or the mistake that explains the answer; or else only its first wrong step.
export function diagnose(scheme, answer) {
  const verdict = (right, mistake, field, sentence) => ({ right, mistake, field, sentence });
  if (isBlank(answer)) return verdict(false, null, null, scheme.blank);
  const wrong = scheme.checks.find((check) => !accepts(check.accept, entry(answer, check.field)));
  if (!wrong) return verdict(true, null, null, scheme.praise);
  const known = scheme.mistakes.find((mistake) =>
    Object.entries(mistake.accept).every(([field, accepted]) => accepts(accepted, entry(answer, field))),
  );
  if (known) return verdict(false, known.key, known.field, known.sentence);
  const typed = entry(answer, wrong.field);
  const better = Object.entries(wrong.why ?? {}).find(([one]) => accepts([one], typed));
  return verdict(false, null, wrong.field, better?.[1] ?? wrong.wrong);
}

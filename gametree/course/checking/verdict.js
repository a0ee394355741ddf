// The verdict of gt.check, with the run behind it one press away. view.py is the other end.
import { button, h } from "gametree/widgets/shared/dom.js";
import { keptDesign } from "gametree/widgets/shared/work.js";
import { mount as mountStepper } from "gametree/widgets/stepper/stepper.js";

/** @import { Data, Host } from "gametree/widgets/shared/frame.js" */
/**
 * @typedef {object} Blame
 * @property {string} says
 * @property {string[]} code
 * @property {number} row Of the line at fault, in `code`.
 * @property {number} number Of that line, in its cell.
 * @property {string[]} lines Mended, from that row on.
 */
/**
 * @typedef {object} Verdict
 * @property {"right" | "wrong" | "waiting"} state
 * @property {string} mark
 * @property {string[]} sentences The first is the headline.
 * @property {Blame | null} blame
 * @property {number | null} step At which the run goes wrong.
 * @property {string} picture As HTML, which Python has escaped.
 * @property {object | null} stepper Its data.
 * @property {boolean} hasWork
 */

/**
 * Keeps what was checked, if Python still has it to give, and says in `place` whether it is saved.
 * @param {Host} host
 * @param {HTMLElement} place
 */
async function keepWork(host, place) {
  const work = await host.ask("work").catch(() => null); // a saved notebook has no Python to ask
  if (!work || host.signal.aborted) return;
  // Once another check or another student has taken its place, "Saved" is no longer about this one.
  const kept = keptDesign(host, work, () => kept.element.remove());
  kept.keep(work.value, work.shown);
  place.append(kept.element);
}

/**
 * A button that shows and hides a part.
 * @param {string} label
 * @param {HTMLElement} part
 * @param {() => void} fill Called as the part is first shown.
 */
function opener(label, part, fill) {
  part.hidden = true;
  const toggle = () => {
    part.hidden = !part.hidden;
    element.setAttribute("aria-expanded", String(!part.hidden));
    if (!part.hasChildNodes()) fill();
  };
  const element = button(label, toggle, { "aria-expanded": "false" });
  return element;
}

/**
 * Numbered lines of code, of which one may be marked.
 * @param {string} label
 * @param {string[]} lines
 * @param {number} first The number of the first line.
 * @param {number} marked
 */
function listing(label, lines, first, marked = -1) {
  const rows = lines.map((line, row) =>
    h("span", { "data-number": first + row }, row === marked ? h("mark", {}, line) : line),
  );
  return h("pre", { class: "gt-verdict-code", tabindex: 0, role: "group", "aria-label": label }, rows);
}

/**
 * The student's code with its line marked, a question about it, and the answer behind a button.
 * @param {Blame} blame
 * @param {Data["words"]} words
 */
function blamed({ says, code, row, number, lines }, words) {
  const mended = h("div", { class: "gt-verdict-mended", "aria-live": "polite" });
  const fill = () => mended.append(h("p", {}, words.mended), listing(words.show_mend, lines, number));
  return h(
    "div",
    { class: "gt-verdict-blame" },
    h("p", {}, h("strong", {}, says)),
    listing(words.your_code, code, number - row, row),
    h("div", {}, opener(words.show_mend, mended, fill)),
    mended,
  );
}

/**
 * @param {HTMLElement} root
 * @param {Data & Verdict} data
 * @param {Host} host
 */
export function mount(root, data, host) {
  const { words, step } = data;
  const [headline, ...sentences] = data.sentences;
  const steps = h("div", { class: "gt-verdict-steps" });
  const label = step === null ? words.step_through_it : words.go_to_step;
  const stepper = data.stepper && opener(label, steps, () => mountStepper(steps, { ...data.stepper, step }, host));
  const buttons = h("div", { class: "gt-row" }, stepper);
  const picture = Object.assign(h("div", { class: "gt-verdict-run" }), { innerHTML: data.picture });
  root.classList.add("gt-verdict", `is-${data.state}`, "tex2jax_ignore", "mathjax_ignore");
  root.append(
    h("p", { class: "gt-title" }, `${data.mark} ${headline}`),
    ...sentences.map((sentence) => h("p", {}, sentence)),
    h("div", { class: "gt-verdict-evidence" }, data.picture ? picture : null, data.blame && blamed(data.blame, words)),
    buttons,
    steps,
  );
  if (data.hasWork) keepWork(host, buttons);
}

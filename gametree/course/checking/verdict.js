// The verdict of gt.check, with the run behind it one press away. view.py is the other end.
import { button, h } from "gametree/widgets/shared/dom.js";
import { keptDesign } from "gametree/widgets/shared/work.js";
import { mount as mountStepper } from "gametree/widgets/stepper/stepper.js";

/** @import { Data, Host } from "gametree/widgets/shared/frame.js" */
/**
 * @typedef {object} Verdict
 * @property {"right" | "wrong" | "waiting"} state
 * @property {string} headline
 * @property {string[]} sentences
 * @property {string} pictures As HTML, which Python has escaped.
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
 * @param {HTMLElement} root
 * @param {Data & Verdict} data
 * @param {Host} host
 */
export function mount(root, data, host) {
  const { words } = data;
  const steps = h("div", { class: "gt-verdict-steps" });
  const stepper = data.stepper && opener(words.step_through_it, steps, () => mountStepper(steps, data.stepper, host));
  const buttons = h("div", { class: "gt-row" }, stepper);
  root.classList.add("gt-verdict", `is-${data.state}`, "tex2jax_ignore", "mathjax_ignore");
  root.append(
    h("p", { class: "gt-title" }, data.headline),
    ...data.sentences.map((sentence) => h("p", {}, sentence)),
    Object.assign(h("div", { class: "gt-verdict-runs" }), { innerHTML: data.pictures }),
    buttons,
    steps,
  );
  if (data.hasWork) keepWork(host, buttons);
}

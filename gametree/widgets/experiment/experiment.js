// Starts a long call from a button, asks Python for it a little at a time, and shows its result.
import { button, errorLine, h } from "gametree/widgets/shared/dom.js";

/** @import { Data, Host } from "gametree/widgets/shared/frame.js" */
/** @typedef {{ title: string, heads: string[], rows: string[][] }} Table */
/** @typedef {{ html?: string, png?: string, spoken?: string, text?: string, table?: Table }} Result */
/** @typedef {(name: string, payload?: object, stopper?: AbortSignal) => Promise<any>} StoppableAsk A page's. */

const STEP_PATIENCE = 600; // milliseconds for a step to end by itself, which spares Python a restart

/** @param {Table} table */
function figures({ title, heads, rows }) {
  const row = (/** @type {string[]} */ [name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell)));
  const head = h("tr", {}, ...heads.map((text) => h("th", { scope: "col" }, text)));
  return h("table", { class: "gt-figures" }, h("caption", {}, title), head, ...rows.map(row));
}

/**
 * @param {Result} result
 * @param {Data["words"]} words
 * @returns {HTMLElement[]}
 */
function shown({ html, png, spoken, text, table }, words) {
  if (table) return [figures(table), h("p", { class: "gt-hint" }, words.not_drawn)];
  if (png) return [h("img", { src: `data:image/png;base64,${png}`, alt: spoken })];
  if (html) return [Object.assign(h("div"), { innerHTML: html })]; // made and escaped by Python
  return text ? [h("pre", {}, text)] : [];
}

/**
 * @param {HTMLElement} root
 * @param {Data} data
 * @param {Host & { ask: StoppableAsk }} host
 */
export function mount(root, { words }, host) {
  const start = button(words.start, () => (running ? stop() : errors.attempt(run)), { class: "gt-main" });
  const bar = h("progress", { "aria-label": words.running, hidden: true });
  const status = h("span", { role: "status" }, words.not_started);
  const [printed, outcome] = [h("pre"), h("div")];
  const errors = errorLine();
  /** @type {AbortController | null} */
  let running = null;
  let isStopping = false;

  /** It says "stopped" only once Python has let go of the request in hand. */
  function stop() {
    const stopper = running;
    if (!stopper) return;
    isStopping = true;
    status.textContent = words.stopping;
    setTimeout(() => stopper.abort(), STEP_PATIENCE);
  }

  /**
   * Gives whether it came to its end.
   * @param {AbortSignal} stopper
   */
  async function advance(stopper) {
    for (let afresh = true; !isStopping; afresh = false) {
      const reply = await host.ask("advance", { afresh }, stopper);
      printed.append(reply.printed);
      if (reply.result) {
        outcome.append(...shown(reply.result, words));
        return true;
      }
      bar.setAttribute("value", reply.done);
    }
    return false;
  }

  async function run() {
    running = new AbortController();
    isStopping = false;
    bar.hidden = false;
    bar.removeAttribute("value");
    start.textContent = words.stop;
    status.textContent = words.running;
    for (const element of [printed, outcome, errors.element]) element.replaceChildren();
    let isFinished = false;
    try {
      isFinished = await advance(running.signal);
    } catch (error) {
      if (!isStopping) throw error;
    } finally {
      running = null;
      bar.hidden = true;
      start.textContent = words.again;
      status.textContent = isFinished ? words.finished : words.stopped;
    }
  }

  host.signal.addEventListener("abort", stop);
  const row = h("div", { class: "gt-row" }, start, bar, status);
  root.append(h("div", { class: "gt-experiment" }, row, errors.element, printed, outcome));
}

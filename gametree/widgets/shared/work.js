// How a widget keeps a design, such as an order of rules, without knowing whose it is or where it goes.
import { h } from "./dom.js";

/** @import { Host } from "./frame.js" */
/** @typedef {{ design: string, value: any, title: string, shown: string, time?: number }} Design */
/**
 * @typedef {object} Keeper
 * @property {EventTarget} changes
 * @property {(name: string) => Design | undefined} find
 * @property {(design: Design) => void} keep
 * @property {(name: string) => string} state In words, whether it is saved.
 * @property {() => string} [student] The number and name of whoever is signed in, or "".
 * @property {() => void} [signIn] Asks who is there.
 */

/**
 * What the widgets of one notebook or page share. With no keeper, designs last as long as the tab.
 * @param {Host} host
 * @returns {{ keeper: Keeper, news: EventTarget }}
 */
function shared(host) {
  const name = Symbol.for(`gametree work ${host.notebook}`);
  if (!(name in window)) {
    const [designs, news] = [new Map(), new EventTarget()];
    /** @type {Keeper} */
    const keeper = {
      changes: news,
      find: (design) => designs.get(design),
      keep(design) {
        design.time = (design.time ?? 0) + 1;
        designs.set(design.design, design);
        news.dispatchEvent(new Event("change"));
      },
      state: () => "",
    };
    Reflect.set(window, name, { keeper, news });
  }
  return Reflect.get(window, name);
}

/**
 * @param {Host} host
 * @param {Keeper} keeper
 */
export function lendKeeper(host, keeper) {
  const work = shared(host);
  const tell = () => work.news.dispatchEvent(new Event("change"));
  if (work.keeper.changes !== keeper.changes) keeper.changes.addEventListener("change", tell);
  work.keeper = keeper;
  tell();
}

/**
 * Who is signed in, and a way to ask. Calls `show` whenever that may have changed.
 * @param {Host} host
 * @param {() => void} show
 */
export function whoIsWorking(host, show) {
  const work = shared(host);
  work.news.addEventListener("change", show, { signal: host.signal });
  return {
    name: () => work.keeper.student?.() ?? "",
    canSignIn: () => Boolean(work.keeper.signIn),
    signIn: () => work.keeper.signIn?.(),
  };
}

/**
 * Calls `show` with the kept value, or with undefined, whenever it changes elsewhere.
 * Gives the present `value`, `keep(value, shown)`, an element that says whether it is saved,
 * and `find()` for the whole design as it is then.
 * @param {Host} host
 * @param {{ design: string, title: string }} names
 * @param {(value: any) => void} show
 */
export function keptDesign(host, { design, title }, show) {
  const work = shared(host);
  const element = h("span", { class: "gt-hint gt-saved" });
  let last = work.keeper.find(design);
  function follow() {
    element.textContent = work.keeper.state(design);
    const found = work.keeper.find(design);
    if (found?.time === last?.time) return;
    last = found;
    show(found?.value);
  }
  work.news.addEventListener("change", follow, { signal: host.signal });
  element.textContent = work.keeper.state(design);
  return {
    element,
    value: last?.value,
    find: () => work.keeper.find(design),
    /**
     * @param {unknown} value
     * @param {string} shown
     */
    keep(value, shown) {
      last = { ...last, design, title, value, shown };
      work.keeper.keep(last);
    },
  };
}

// Shows the widgets that page.py placed on a web page.
import { frame } from "../shared/frame.js";

/** @import { Data, Host, Mount } from "../shared/frame.js" */
/** @typedef {(slot: Element, widget: { data: Data, origin?: any }) => Partial<Host>} Connect */

/** @type {Host} What every widget on a page gets, unless its page has more to offer. */
export const PLAIN_HOST = {
  ask: (name) => Promise.reject(new Error(name)),
  store: "browser",
  place: "page",
  notebook: "page",
  signal: new AbortController().signal,
};

/** @param {Element} slot */
function unpack(slot) {
  const packed = atob(slot.getAttribute("data-packed") ?? "");
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/**
 * @param {Element} slot
 * @param {Mount} mount
 * @param {Data} data
 * @param {Partial<Host>} offered
 */
export function showWidget(slot, mount, data, offered) {
  const [root, host] = [frame(data), { ...PLAIN_HOST, ...offered }];
  slot.removeAttribute("data-packed");
  slot.replaceChildren(root);
  try {
    mount(Object.assign(root, { host }), data, host); // on the element too, for the browser's console
  } catch (error) {
    reportError(error); // one broken widget should not take the lesson with it
  }
}

/**
 * @param {ParentNode} within
 * @param {Mount[]} mounts
 * @param {Connect} connect
 */
export async function showWidgets(within, mounts, connect) {
  const slots = [...within.querySelectorAll("[data-packed]")];
  const widgets = await Promise.all(slots.map(unpack));
  widgets.forEach((widget, index) => {
    if (slots[index].isConnected)
      showWidget(slots[index], mounts[widget.mount], widget.data, connect(slots[index], widget));
  });
}

/**
 * @param {Mount[]} mounts
 * @param {Connect?} connect
 */
export async function start(mounts, connect) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => document.documentElement.classList.toggle("gt-dark", dark.matches);
  dark.addEventListener("change", followTheme);
  followTheme();
  await showWidgets(document, mounts, connect ?? (() => ({})));
  document.body.dataset.ready = "true";
}

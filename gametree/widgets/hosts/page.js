// Runs the widgets on an exported page, where there is no Python and no network.
import { frame } from "../shared/frame.js";

/** @import { Host, Mount } from "../shared/frame.js" */

/** @param {Element} slot */
async function unpack(slot) {
  const packed = atob(slot.getAttribute("data-packed") ?? "");
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function followTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => document.documentElement.classList.toggle("gt-dark", dark.matches);
  dark.addEventListener("change", apply);
  apply();
}

/**
 * @param {Mount[]} mounts
 * @param {Record<string, (payload: any) => unknown>} requests Those that the page answers itself.
 */
export async function startPage(mounts, requests) {
  followTheme();
  const slots = [...document.querySelectorAll("[data-widget]")];
  const widgets = await Promise.all(slots.map(unpack));
  widgets.forEach(({ mount, data, prepared }, index) => {
    /** @type {Host["ask"]} */
    async function ask(name, payload) {
      if (!requests[name]) throw new Error(data.words.needs_python);
      return requests[name](structuredClone(payload));
    }
    const root = frame(data);
    slots[index].removeAttribute("data-packed");
    slots[index].replaceChildren(root);
    try {
      mounts[mount](root, data, {
        ask,
        prepared,
        place: "page",
        notebook: "page",
        signal: new AbortController().signal,
      });
    } catch (error) {
      reportError(error); // one broken widget should not take the lesson with it
    }
  });
  document.body.dataset.ready = "true";
}

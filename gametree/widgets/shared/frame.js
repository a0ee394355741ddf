// The frame around every widget, and what its host gives it.
import { h } from "./dom.js";

/**
 * @typedef {object} Host
 * @property {(name: string, payload?: object) => Promise<any>} ask Calls the widget's `on_NAME`.
 * @property {"folder" | "browser" | "room"} store Where work is kept.
 * @property {{ id: string, name: string }} [student] Who is working, if the host knows.
 * @property {string} place Tells apart the places where work is kept, through "read" and "write".
 * @property {string} notebook The same for all the widgets of one notebook or page.
 * @property {AbortSignal} signal Aborts when the widget is no longer shown.
 * @property {EventTarget} [restarts] Fires "restart" when Python has made the widget afresh.
 */
/** @typedef {{ language: string, words: Record<string, string> }} Data */
/** @typedef {(root: HTMLElement, data: Data, host: Host) => void} Mount */

/**
 * @param {Data} data
 * @returns {HTMLElement}
 */
export function frame(data) {
  return h("div", {
    class: "gt gt-widget",
    lang: data.language,
    // Without this, Jupyter would take the arrow keys, and "dd" would delete the cell.
    // Notebook 7 hears keys first, and spares only an element that has the mark itself.
    onfocusin: (/** @type {{ target: Element }} */ { target }) =>
      target.setAttribute("data-lm-suppress-shortcuts", "true"),
    onkeydown: (/** @type {Event} */ event) => event.stopPropagation(),
  });
}

// Changes that a room's page noted in the browser, and that never reached the teacher's computer.
// Those of an earlier sitting may have been typed by anyone, so they are sent only when claimed.
import { button, h } from "gametree/widgets/shared/dom.js";
import { Notes } from "./notes.js";

const unsent = new Notes("localStorage", "gametree-unsaved:"); // as files.js keeps them
const declined = new Notes("localStorage", "gametree-declined:");

/** @param {string} place A sitting's, or the start that all of one student's have in common. */
export const unsentKeys = (place) => unsent.keys(place);

/**
 * @param {string[]} places The starts of this student's earlier places.
 * @param {string} place This sitting's.
 * @param {Record<string, string>} words
 */
export function askAboutUnsent(places, place, words) {
  const keys = places.flatMap(unsentKeys).filter((key) => !key.startsWith(`${place}:`));
  if (!keys.length) return;
  const previews = keys.map((key) => {
    const { title, shown, answer } = unsent.get(key).piece;
    const text = shown ?? Object.values(answer ?? {}).join("  ");
    return h("blockquote", { class: "gt-preview", tabindex: 0 }, h("strong", {}, `${title}: `), text);
  });
  /** @param {boolean} isMine */
  function answer(isMine) {
    for (const key of keys) {
      if (isMine) unsent.set(place + key.slice(key.indexOf(":")), unsent.get(key));
      else declined.set(key, unsent.get(key));
      unsent.set(key, null);
    }
    dialog.remove();
    dispatchEvent(new Event("focus")); // on which the keeper looks for what there is to send
  }
  const buttons = [button(words.mine, () => answer(true)), button(words.not_mine, () => answer(false))];
  const question = h(
    "div",
    { class: "gt-ask" },
    h("p", {}, words.left_unsent),
    previews,
    h("div", { class: "gt-row" }, buttons),
  );
  const dialog = h(
    "dialog",
    { class: "gt-dialog", "aria-label": words.left_unsent },
    h("div", { class: "gt-widget" }, question),
  );
  document.body.append(dialog);
  dialog.showModal();
}

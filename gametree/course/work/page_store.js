// A page's place to keep things: the browser's storage, unless a room served it. folder.py is Jupyter's.
import { start as startPage } from "gametree/widgets/hosts/page.js";
import { roomStore } from "./room_store.js";

/** @import { Host } from "gametree/widgets/shared/frame.js" */

const PREFIX = "gametree:";

/**
 * @param {string} refusal What to say if the browser will not store anything.
 * @returns {Record<string, (payload: any) => Promise<unknown>>}
 */
function storeRequests(refusal) {
  /** @param {(payload: any) => unknown} request */
  const guarded = (request) => async (/** @type {unknown} */ payload) => {
    try {
      return request(payload);
    } catch {
      throw new Error(refusal);
    }
  };
  // A text serves as its own stamp, as nothing has far to travel.
  return {
    read: guarded(({ known }) => {
      const names = Object.keys(localStorage).flatMap((key) =>
        key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
      );
      return Object.fromEntries(
        names.map((name) => {
          const text = localStorage.getItem(PREFIX + name);
          return [name, { stamp: text, text: text === known[name] ? undefined : text }];
        }),
      );
    }),
    write: guarded(({ name, stamp, text }) => {
      if (localStorage.getItem(PREFIX + name) !== stamp) return null;
      if (text === null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
      return text;
    }),
  };
}

/**
 * @param {string} refusal
 * @returns {Partial<Host> & Pick<Host, "ask">}
 */
export function pageStore(refusal) {
  const requests = storeRequests(refusal);
  return roomStore() ?? { ask: (name, payload) => requests[name](payload) };
}

/**
 * A page with no Python, such as a worksheet.
 * @param {import("gametree/widgets/shared/frame.js").Mount[]} mounts
 * @param {string} refusal
 */
export function start(mounts, refusal) {
  const store = pageStore(refusal);
  return startPage(mounts, () => store);
}

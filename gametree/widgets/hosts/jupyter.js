// Runs a widget in a notebook, where its requests go to the kernel. jupyter.py is the other end.
import { h } from "../shared/dom.js";
import { frame } from "../shared/frame.js";

/** @import { Host, Mount } from "../shared/frame.js" */

const PATIENCE = 4000; // milliseconds before a request is sent again, and we say that we are waiting
const LONGEST_PAUSE = 30_000; // between tries

/** @param {Mount} mount */
export function inJupyter(mount) {
  /** @param {{ model: any, el: HTMLElement }} shown */
  function render({ model, el }) {
    const data = JSON.parse(new TextDecoder().decode(model.get("data")));
    const line = model.get("layout");
    const root = frame(data);
    const notice = h("p", { class: "gt-waiting", "aria-live": "polite" });
    const shown = new AbortController();
    /** @type {Map<string, (message: { reply?: unknown, error?: string }) => void>} */
    const waiting = new Map();
    const view = Math.random().toString(36).slice(2); // other views hear the same replies
    let requests = 0;

    /** Python has gone, as when the kernel was restarted. What is on the screen stays. */
    function lose() {
      for (const settle of waiting.values()) settle({ error: data.words.lost_python });
      notice.textContent = data.words.lost_python;
    }

    /** @type {Host["ask"]} */
    function ask(name, payload = {}) {
      return new Promise((resolve, reject) => {
        const id = `${view}-${requests++}`;
        let timer = 0;
        waiting.set(id, (message) => {
          waiting.delete(id);
          clearTimeout(timer);
          if (waiting.size === 0) notice.textContent = "";
          if ("error" in message) reject(new Error(message.error));
          else resolve(message.reply);
        });
        /** @param {number} pause */
        function send(pause) {
          if (shown.signal.aborted) return waiting.get(id)?.({ error: "" });
          timer = setTimeout(() => {
            notice.textContent = data.words.waiting;
            send(Math.min(2 * pause, LONGEST_PAUSE));
          }, pause);
          try {
            if (line.comm_live === false) lose();
            else line.send({ id, name, payload }, {});
          } catch {
            lose();
          }
        }
        send(PATIENCE);
      });
    }

    const hear = (/** @type {{ id: string }} */ message) => waiting.get(message.id)?.(/** @type {any} */ (message));
    const check = () => line.comm_live === false && lose();
    line.on("msg:custom", hear);
    line.on("comm_live_update", check);
    el.append(root);
    const host = { ask, store: "folder", ...model.get("whereabouts"), signal: shown.signal };
    mount(Object.assign(root, { host }), data, host); // on the element too, for the browser's console
    root.append(notice);
    return () => {
      shown.abort();
      line.off("msg:custom", hear);
      line.off("comm_live_update", check);
    };
  }
  return { render };
}

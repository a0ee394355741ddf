// Runs a widget in a notebook, where its requests go to the kernel.
import { h } from "../shared/dom.js";
import { frame } from "../shared/frame.js";

/** @import { Host, Mount } from "../shared/frame.js" */

const PATIENCE = 2500; // milliseconds before we say that Python has not answered

/** @param {Mount} mount */
export function inJupyter(mount) {
  /** @param {{ model: any, el: HTMLElement }} shown */
  function render({ model, el }) {
    const data = model.get("data");
    const root = frame(data);
    const notice = h("p", { class: "gt-waiting", "aria-live": "polite" });
    const waiting = new Map();
    const view = Math.random().toString(36).slice(2); // other views hear the same replies
    let requests = 0;

    /** @type {Host["ask"]} */
    function ask(name, payload = {}) {
      return new Promise((resolve, reject) => {
        const id = `${view}-${requests++}`;
        const timer = setTimeout(() => notice.replaceChildren(data.words.waiting), PATIENCE);
        waiting.set(id, { resolve, reject, timer });
        model.send({ id, name, payload });
      });
    }

    /** @param {{ id: string, reply?: unknown, error?: string }} message */
    function hear(message) {
      const request = waiting.get(message.id);
      if (!request) return;
      waiting.delete(message.id);
      clearTimeout(request.timer);
      if (waiting.size === 0) notice.textContent = "";
      if ("error" in message) request.reject(new Error(message.error));
      else request.resolve(message.reply);
    }

    model.on("msg:custom", hear);
    el.append(root);
    mount(root, data, { ask, prepared: null });
    root.append(notice);
    return () => model.off("msg:custom", hear);
  }
  return { render };
}

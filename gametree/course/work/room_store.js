// A served page's place to keep things: the teacher's computer. room/handlers.py is the other end.
import { h } from "gametree/widgets/shared/dom.js";

/** @import { Host } from "gametree/widgets/shared/frame.js" */

const PATIENCE = 6000; // milliseconds, after which the room counts as out of reach
const PULSE = 3000; // between signs of life, which also bring news

/**
 * The room's reply. It rejects with a sentence: the room's own, or else `unreachable`.
 * @param {string} path
 * @param {object} payload
 * @param {string} unreachable
 */
export async function askRoom(path, payload, unreachable) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(payload) };
  const asking = fetch(path, { ...request, signal: AbortSignal.timeout(PATIENCE) });
  const answer = await asking.then((response) => response.json()).catch(() => ({ error: unreachable }));
  if ("error" in answer) throw new Error(answer.error);
  return answer.reply;
}

/**
 * What a room gives the widgets of a page that it served; null on any other page.
 * @returns {(Partial<Host> & Pick<Host, "ask">) | null}
 */
export function roomStore() {
  const told = document.querySelector("meta[name=gametree-room]")?.getAttribute("content");
  if (!told) return null;
  const { student, name, seat, room, mostBytes, words } = JSON.parse(told);
  const place = `room ${room} ${seat}`;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const notice = h("p", { class: "gt-room-notice", role: "alert" });
  const bar = h("header", { class: "gt-room-bar" }, h("strong", {}, name), h("a", { href: "./" }, words.not_me));
  document.body.prepend(bar, notice);
  let trouble = ""; // with the last save

  /**
   * Each request names its student, as someone else may since have joined in another tab.
   * @type {Host["ask"]}
   */
  const ask = (request, payload) => askRoom(`api/${request}`, { seat, ...payload }, words.unreachable);

  async function pulse() {
    const news = await ask("here").catch((error) => ({ notice: error.message }));
    if ("isClosed" in news)
      for (const part of main.querySelectorAll(".gt-exercise")) part.toggleAttribute("inert", news.isClosed);
    const sentence = news.notice || trouble;
    if (notice.textContent !== sentence) notice.textContent = sentence;
    setTimeout(pulse, PULSE);
  }
  pulse();
  addEventListener("beforeunload", (event) => {
    if (Object.keys(localStorage).some((key) => key.startsWith(`gametree-unsaved:${place}:`))) event.preventDefault();
  });

  /**
   * @param {string} request
   * @param {{ text?: string }} payload
   */
  async function askAndTell(request, payload = {}) {
    try {
      if (new Blob([payload.text ?? ""]).size > mostBytes) throw new Error(words.too_large);
      const reply = await ask(request, payload);
      if (request === "write") trouble = "";
      return reply;
    } catch (error) {
      notice.textContent = /** @type {Error} */ (error).message;
      if (request === "write") trouble = notice.textContent;
      throw error;
    }
  }
  return { ask: askAndTell, store: "room", place, student };
}

// The room's door: a student says who they are, and on a new device waits for the teacher.
import { askRoom } from "gametree/course/work/room_store.js";
import { start as startPage } from "gametree/widgets/hosts/page.js";
import { button, errorLine, h, labelled, select } from "gametree/widgets/shared/dom.js";
import { frame } from "gametree/widgets/shared/frame.js";

/** @import { Data } from "gametree/widgets/shared/frame.js" */

const AGAIN = 1500; // milliseconds between knocks

/**
 * @param {never[]} mounts
 * @param {Data & { title: string, names: [key: string, name: string][], present: string | null }} settings
 */
export function start(mounts, settings) {
  const { words, names, present } = settings;
  const [part, errors] = [h("div", { class: "gt-door" }), errorLine()];
  const ask = (/** @type {string} */ name, payload = {}) => askRoom(`api/${name}`, payload, words.no_room);
  const enter = () => location.assign("index.html");
  /** @type {object | null} Whom this device is asking to be. */
  let asking = null;

  async function leave() {
    asking = null;
    await ask("leave");
    showForm();
  }

  /** @param {object} who */
  async function knock(who, isWaiting = false) {
    if (who !== asking) return;
    const reply = await errors.attempt(() => ask("join", who));
    if (who !== asking) return;
    if (reply?.isIn) return enter();
    if (reply && !isWaiting) {
      const code = h("p", {}, `${words.code} `, h("strong", { class: "gt-door-code" }, reply.code));
      const sentence = h(
        "p",
        { role: "status" },
        words.wait_for_teacher.replace("#", () => reply.name),
      );
      part.replaceChildren(
        sentence,
        code,
        button(words.cancel, () => errors.attempt(leave)),
      );
    }
    if (reply || isWaiting) setTimeout(() => knock(who, true), AGAIN);
  }

  function showForm() {
    const box = () => h("input", { maxlength: 60, autocomplete: "off" });
    const [id, name] = [box(), box()];
    const list = select(words.name, [["", words.pick_your_name], ...names], "", () => {});
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      asking = names.length ? { seat: list.value } : { id: id.value, name: name.value };
      knock(asking);
    }
    list.required = true;
    const fields = names.length ? [list] : [labelled(words.number, id), labelled(words.name, name)];
    part.replaceChildren(
      h("form", { onsubmit }, fields, h("button", { type: "submit", class: "gt-main" }, words.join)),
    );
  }

  if (present) {
    const carryOn = button(
      words.i_am.replace("#", () => present),
      enter,
      { class: "gt-main" },
    );
    part.append(
      carryOn,
      button(words.someone_else, () => errors.attempt(leave)),
    );
  } else showForm();
  const root = frame(settings);
  root.append(h("h1", {}, settings.title), part, errors.element);
  root.classList.add("gt-joining");
  document.querySelector("main")?.append(root);
  startPage(mounts, null);
}

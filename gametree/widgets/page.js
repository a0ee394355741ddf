// Runs the widgets on an exported page, where there is no Python and no network.
import { frame } from "./frame.js";
import { answerRequests } from "./page_answers.js";

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

function followTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => document.documentElement.classList.toggle("gt-dark", dark.matches);
  dark.addEventListener("change", apply);
  apply();
}

export async function startPage(scripts, settings) {
  followTheme();
  const requests = answerRequests(settings);
  const slots = [...document.querySelectorAll("[data-widget]")];
  const widgets = await Promise.all(slots.map((slot) => unpack(slot.dataset.packed)));
  widgets.forEach(({ script, data, prepared }, index) => {
    async function ask(name, payload) {
      if (!requests[name]) throw new Error(data.words.needs_python);
      return requests[name](structuredClone(payload));
    }
    const root = frame(data);
    slots[index].removeAttribute("data-packed");
    slots[index].replaceChildren(root);
    try {
      scripts[script].mount(root, data, { ask, prepared });
    } catch (error) {
      reportError(error); // one broken widget should not take the lesson with it
    }
  });
  document.body.dataset.ready = "true";
}

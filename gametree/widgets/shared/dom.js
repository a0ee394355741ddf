// @ts-nocheck
// Small helpers for building elements. Text always goes in as text, never as markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child != null && child !== false));
  return element;
}

// h("button", { class: "gt-main", onclick: run }, "Run")
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(text, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, text);
}

const ICONS = {
  first: "M4 4h2.5v12H4zM16 4v12l-9-6z",
  previous: "M13.5 3.5 7 10l6.5 6.5-1.8 1.8L3.4 10l8.3-8.3z",
  next: "M6.5 3.5 13 10l-6.5 6.5 1.8 1.8 8.3-8.3-8.3-8.3z",
  last: "M13.5 4H16v12h-2.5zM4 4v12l9-6z",
  play: "M5 3v14l12-7z",
  pause: "M5 4h3.5v12H5zM11.5 4H15v12h-3.5z",
  plus: "M9 4h2v5h5v2h-5v5H9v-5H4V9h5z",
  minus: "M4 9h12v2H4z",
  fit: "M1 10l5-4v3h8V6l5 4-5 4v-3H6v3z",
  full: "M3 3h6v2H5v4H3zM11 3h6v6h-2V5h-4zM3 11h2v4h4v2H3zM15 11h2v6h-6v-2h4z",
};

// Icons are drawn, as school PCs' fonts cannot be trusted to have them.
export function setIcon(element, icon, label) {
  element.replaceChildren(
    svg("svg", { viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: ICONS[icon] })),
  );
  element.title = label;
  element.setAttribute("aria-label", label);
  return element;
}

export function iconButton(icon, label, onclick, extraClass = "") {
  return setIcon(button("", onclick, { class: `gt-icon ${extraClass}` }), icon, label);
}

// A button that cannot act keeps the keyboard's focus, which `disabled` would drop.
export function setUsable(element, usable) {
  if (element.ariaDisabled !== String(!usable)) element.setAttribute("aria-disabled", !usable);
}

// options: [[value, text], ...]
export function select(label, options, value, onchange) {
  const element = h(
    "select",
    { "aria-label": label, title: label, onchange: () => onchange(element.value) },
    options.map(([option, text]) => h("option", { value: option }, text)),
  );
  element.value = value;
  return element;
}

export function labelled(text, control) {
  return h("label", { class: "gt-labelled" }, h("span", {}, text), control);
}

export function checkbox(text, checked, onchange) {
  const input = h("input", { type: "checkbox", checked, onchange: () => onchange(input.checked) });
  return h("label", { class: "gt-labelled" }, input, h("span", {}, text));
}

// The one sentence that says what is happening.
export function statusLine() {
  return h("p", { class: "gt-status", role: "status" });
}

// A stepper's status line. `fit` makes room for the longest of its sentences, and a word more.
export function steadyStatus() {
  const [element, text] = [statusLine(), h("span")];
  element.append(text);
  const fit = (sentences) => (element.dataset.longest = `${sentences.reduce((a, b) => (b.length > a.length ? b : a))} ………`);
  return { element, fit, say: (sentence) => (text.textContent = sentence) };
}

// A place for errors. `attempt` runs an action, and shows its failure there.
export function errorLine() {
  const element = h("p", { class: "gt-error", role: "alert" });
  async function attempt(action) {
    try {
      const result = await action();
      element.textContent = "";
      return result;
    } catch (error) {
      element.textContent = error.message;
    }
  }
  return { element, attempt };
}

export function fullScreenButton(root, words) {
  return iconButton("full", words.full_screen, () =>
    document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen?.(),
  );
}

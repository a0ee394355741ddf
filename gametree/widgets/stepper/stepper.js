// @ts-nocheck
// The stepper for minimax and alpha-beta: one search, or two side by side.
import { h, button, statusLine } from "gametree/widgets/shared/dom.js";
import { Controls } from "gametree/widgets/shared/controls.js";
import { Editor } from "./editor.js";
import { Film } from "gametree/widgets/shared/film.js";
import { TreeView } from "gametree/widgets/shared/tree_view.js";

// α and β on a number line. Python gives each one's place, from 0 to 1.
function numberLine() {
  const [gap, alpha, beta] = ["gap", "alpha", "beta"].map((part) => h("span", { class: `gt-${part}` }));
  const ends = ["−∞", "∞"].map((text) => h("span", { class: "gt-line-end" }, text));
  const track = h("div", { class: "gt-track" }, gap, alpha, beta);
  const element = h("div", { class: "gt-number-line", "aria-hidden": "true" }, ends[0], track, ends[1]);
  function show(window) {
    track.style.visibility = window ? "" : "hidden";
    if (!window) return;
    const { low, high, lowText, highText, isClosed } = window;
    [alpha.textContent, beta.textContent] = [lowText, highText];
    [alpha.style.left, beta.style.left] = [`${low * 100}%`, `${high * 100}%`];
    gap.style.left = `${Math.min(low, high) * 100}%`;
    gap.style.width = `${Math.abs(high - low) * 100}%`;
    gap.classList.toggle("is-closed", isClosed);
  }
  return { element, show };
}

// Lines of which one is lit: the numbered steps, or the code.
function listing(kind, label, lines) {
  const indent = (line) => `--indent:${(line.length - line.trimStart().length) / 2}ch`;
  const rows = lines.map((line) => h("li", { style: indent(line) }, line.trimStart() || " "));
  const element = h("ol", { class: `gt-listing gt-${kind}`, tabindex: 0, "aria-label": label }, rows);
  let lit = null;
  function show(row) {
    lit?.removeAttribute("aria-current");
    lit = rows[row];
    if (!lit) return;
    lit.setAttribute("aria-current", "step");
    if (element.hidden) return;
    const top = lit.offsetTop - element.scrollTop;
    if (top < 0 || top + lit.offsetHeight > element.clientHeight) {
      element.scrollTop = lit.offsetTop - element.clientHeight / 2;
    }
  }
  return { element, show, label, kind };
}

function sidePanel(search, words, choice, redraw) {
  const lists = [
    search.rules.length && listing("rule", words.rules, search.rules),
    search.code.length && listing("line", words.code, search.code),
  ].filter(Boolean);
  const tabs = lists.map((list) => button(list.label, () => (open(list), (choice.kind = list.kind), redraw())));
  function open(chosen) {
    lists.forEach((list, index) => {
      list.element.hidden = list !== chosen;
      tabs[index].setAttribute("aria-pressed", list === chosen);
    });
  }
  open(lists.find((list) => list.kind === choice.kind) ?? lists[0]);
  const tabRow = h("div", { class: "gt-row gt-tabs", hidden: lists.length < 2 }, tabs);
  return {
    element: h("div", { class: "gt-side", hidden: !lists.length }, tabRow, lists.map((list) => list.element)),
    show: (frame) => lists.forEach((list) => list.show(frame[list.kind])),
  };
}

// The values of the root and its children, which a tree that scrolls cannot show together.
function topValues(view, words) {
  const { figure } = view;
  const shown = figure.parent.flatMap((parent, index) => (parent < 0 || (parent === 0 && figure.name[index]) ? [index] : []));
  const values = shown.map(() => h("strong"));
  const buttons = shown.map((index, place) => {
    const element = button(`${index ? figure.name[index] : words.root}: `, () => view.follow(index));
    element.append(values[place]);
    return element;
  });
  const label = h("span", { class: "gt-hint" }, words.first_moves);
  const element = h("div", { class: "gt-row gt-top-values" }, buttons[0], label, buttons.slice(1));
  function show() {
    shown.forEach((index, place) => {
      const { state = "", value } = view.looks[index];
      const text = (value ?? figure.value[index]) || "?";
      if (values[place].textContent !== text) values[place].textContent = text;
      buttons[place].classList.toggle("is-best", index > 0 && state.includes("best"));
    });
  }
  return { element, show };
}

function pane(search, words, { side, picking }) {
  const view = new TreeView(words, { height: search.hasBoards ? 380 : 300, ...picking });
  const film = new Film(search.film, view);
  const status = statusLine();
  const leaves = h("strong");
  const line = search.hasWindow && numberLine();
  const heading = h(
    "div",
    { class: "gt-row" },
    h("span", { class: "gt-title" }, search.title),
    h("span", { class: "gt-hint" }, `${words.leaves_read} `, leaves),
    h("span", { class: "gt-hint" }, search.legend && `· ${search.legend}`),
  );
  const top = topValues(view, words);
  const main = h("div", { class: "gt-main-part" }, heading, view.element, top.element, line && line.element);
  function show(step) {
    const frame = film.seek(step);
    status.textContent = frame.say;
    leaves.textContent = frame.leaves;
    top.show();
    if (line) line.show(search.windows[frame.window]);
    side?.show(frame);
  }
  const stage = h("div", { class: "gt-stage" }, main, side?.element);
  return { element: h("div", { class: "gt-pane" }, stage, status), show, view, frames: film.frames };
}

export function mount(root, data, host) {
  const { words } = data;
  const stage = h("div", { class: "gt-panes" });
  const sideChoice = { kind: "rule" };
  let panes = [];
  let cuts = [];

  const controls = new Controls(root, words, {
    show: (step) => panes.forEach((each) => each.show(step)),
    jumps: [{ label: words.next_cut, target: (step) => cuts.find((cut) => cut > step) }],
    question: data.scene.searches.length === 1 ? (step) => panes[0].frames[step].ask : null,
    predict: data.predict,
  });
  const editor = data.editor && new Editor(data, host, load);

  function load(scene) {
    const redraw = () => controls.go(controls.at);
    panes = scene.searches.map((search, index) =>
      pane(search, words, {
        side: scene.searches.length === 1 ? sidePanel(search, words, sideChoice, redraw) : null,
        picking: editor && index === 0 ? editor.picking(scene) : {},
      }),
    );
    cuts = panes.flatMap(({ frames }) => frames.flatMap((frame, step) => (frame.cut ? [step] : [])));
    cuts.sort((a, b) => a - b);
    stage.replaceChildren(...panes.map((each) => each.element));
    controls.jumps[0].element.hidden = !cuts.length && !scene.searches.some((s) => s.hasWindow);
    controls.reset(Math.max(...panes.map((each) => each.frames.length)));
    return panes[0].view;
  }

  root.append(...[editor?.element, stage, controls.element].filter(Boolean));
  load(data.scene);
}

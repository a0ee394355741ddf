// @ts-nocheck
// The stepper for minimax and alpha-beta: one search, or two side by side.
import { h, button, steadyStatus } from "gametree/widgets/shared/dom.js";
import { Controls } from "gametree/widgets/shared/controls.js";
import { Editor } from "./editor.js";
import { Film } from "gametree/widgets/shared/film.js";
import { PathView } from "gametree/widgets/shared/path_view.js";
import { Replay } from "./replay.js";
import { TreeView } from "gametree/widgets/shared/tree_view.js";

const LEAST_SCALE = 0.38; // a whole tree that would be smaller opens as one path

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

// The numbered steps or the code. A second press on the open one hides the panel.
function sidePanel(search, words, choice, redraw) {
  const lists = [
    search.rules.length && listing("rule", words.rules, search.rules),
    search.code.length && listing("line", words.code, search.code),
  ].filter(Boolean);
  const element = h("div", { class: "gt-side" }, lists.map((list) => list.element));
  const tabs = lists.map((list) =>
    button(list.label, () => {
      choice.kind = list.element.hidden ? list.kind : "none";
      open();
      redraw();
    }),
  );
  function open() {
    const kind = choice.kind ?? (search.film ? "rule" : "none"); // a large tree needs the room
    const chosen = kind === "none" ? null : (lists.find((list) => list.kind === kind) ?? lists[0]);
    lists.forEach((list, index) => {
      list.element.hidden = list !== chosen;
      tabs[index].setAttribute("aria-pressed", list === chosen);
    });
    element.hidden = !chosen;
  }
  open();
  return { element, tabs, show: (event) => lists.forEach((list) => list.show(event[list.kind])) };
}

// The whole tree at once, for one that is small enough to have a film.
function wholeTree(search, words, picking) {
  const view = new TreeView(words, { height: search.hasBoards ? 380 : 300, ...picking });
  const film = new Film(search.film, (node, look) => view.setLook(node, look));
  view.load(search.film.figure, film.looks[0]);
  return { view, draw: (step) => view.follow(film.seek(step).focus) };
}

function pane(search, words, { side, picking, width, redraw }) {
  const path = new PathView(words, search.windows.length ? 6.6 : 4.6);
  const replay = new Replay(search, path, words);
  const whole = search.film && wholeTree(search, words, picking);
  const status = steadyStatus();
  status.fit(replay.sentences());
  const leaves = h("strong", { class: "gt-count", style: `min-width:${String(replay.leaves.at(-1)).length}ch` });
  const line = search.windows.length > 0 && numberLine();
  const toggle = whole && button(words.one_path, () => (showPath(path.element.hidden), redraw()));
  const folded = h("span", {}, `· ${words.folded}`);
  function showPath(isShown) {
    path.element.hidden = folded.hidden = !isShown;
    if (whole) whole.view.element.hidden = isShown;
    toggle?.setAttribute("aria-pressed", isShown);
  }
  showPath(!whole || search.film.figure.width * LEAST_SCALE > width);
  const heading = h(
    "div",
    { class: "gt-row gt-tabs" },
    h("span", { class: "gt-title" }, search.title),
    h("span", { class: "gt-hint gt-grow" }, `${words.leaves_read} `, leaves, search.legend && ` · ${search.legend} `, folded),
    toggle,
    side?.tabs,
  );
  const main = h("div", { class: "gt-main-part" }, whole?.view.element, path.element, line && line.element);
  function show(wanted) {
    const step = Math.min(wanted, replay.events.length - 1);
    const event = replay.events[step];
    (path.element.hidden ? whole : replay).draw(step);
    status.say(replay.named(event.say, step));
    leaves.textContent = replay.leaves[step];
    if (line) line.show(search.windows[event.window]);
    side?.show(event);
  }
  const stage = h("div", { class: "gt-stage" }, main, side?.element);
  return { element: h("div", { class: "gt-pane" }, heading, stage, status.element), show, replay, view: whole?.view };
}

export function mount(root, data, host) {
  const { words } = data;
  const stage = h("div", { class: "gt-panes" });
  const sideChoice = {};
  const isAlone = data.scene.searches.length === 1;
  let panes = [];

  function nextCut(step) {
    const cuts = panes.map(({ replay }) => replay.next(step, "cut")).filter((cut) => cut !== null);
    return cuts.length ? Math.min(...cuts) : null;
  }
  const over = { label: words.step_over, title: words.step_over_hint, target: (step) => panes[0].replay.over(step) };
  const controls = new Controls(root, words, {
    show: (step) => panes.forEach((each) => each.show(step)),
    jumps: [{ label: words.next_cut, target: nextCut }, ...(isAlone ? [over] : [])],
    question: isAlone ? (step) => panes[0].replay.question(step) : null,
    predict: data.predict,
    signal: host.signal,
  });
  const editor = data.editor && new Editor(data, host, load);

  function load(scene) {
    const redraw = () => controls.go(controls.at);
    const across = root.clientWidth || innerWidth;
    panes = scene.searches.map((search, index) =>
      pane(search, words, {
        side: isAlone ? sidePanel(search, words, sideChoice, redraw) : null,
        picking: editor && index === 0 ? editor.picking(scene) : {},
        width: isAlone || across < 720 ? across : across / 2,
        redraw,
      }),
    );
    stage.replaceChildren(...panes.map((each) => each.element));
    controls.jumps[0].element.hidden = nextCut(-1) === null && !scene.searches.some((s) => s.windows.length);
    controls.reset(Math.max(...panes.map((each) => each.replay.events.length)));
    return panes[0].view;
  }

  root.append(...[editor?.element, stage, controls.element].filter(Boolean));
  load(data.scene);
  if (data.step) controls.jump(data.step);
}

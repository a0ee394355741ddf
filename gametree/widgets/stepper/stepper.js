// The stepper for minimax and alpha-beta: one search, or two side by side.
import { Controls } from "gametree/widgets/shared/controls.js";
import { h } from "gametree/widgets/shared/dom.js";
import { Editor } from "./editor.js";
import { Pane } from "./pane.js";

const PADDING = 28; // pixels of the widget's width that no tree can use
const STACKED = 500; // pixels. With less, stepper.css puts two searches one above the other.

/**
 * @param {HTMLElement} root
 * @param {any} data From TraceViewer. `tools` are open from the start, and `step` is shown first.
 * @param {import("gametree/widgets/shared/frame.js").Host} host
 */
export function mount(root, data, host) {
  const { words } = data;
  const stage = h("div", { class: "gt-panes" });
  const isAlone = data.scene.searches.length === 1;
  /** @type {Set<string>} */
  const open = new Set(data.tools);
  /** @type {Pane[]} */
  let panes = [];
  let awaited = ""; // the settings of a long search, while the scene has only its start

  /** @param {number} step */
  function nextCut(step) {
    const cuts = panes.map(({ replay }) => replay.next(step, "cut")).filter((cut) => cut !== null);
    return cuts.length ? Math.min(...cuts) : null;
  }
  const toCut = { label: words.next_cut, none: words.no_more_cuts, target: nextCut };
  const over = {
    label: words.step_over,
    title: words.step_over_hint,
    target: (/** @type {number} */ step) => panes[0].replay.over(step),
  };
  const controls = new Controls(root, words, {
    show: (step, isNext) => {
      for (const pane of panes) pane.show(step, isNext);
    },
    jumps: isAlone ? [toCut, over] : [toCut],
    question: isAlone ? (step) => panes[0].replay.question(step) : null,
    predict: data.predict,
    signal: host.signal,
  });
  const editor = data.editor && new Editor(data, host, load);
  const screenful = h("div", { class: "gt-screenful" }, editor?.element, stage, controls.element);
  screenful.classList.toggle("is-pair", !isAlone);

  function arrange() {
    screenful.dataset.open = [...open].join(" ");
    for (const pane of panes) pane.arrange(open);
    editor?.arrange(open);
  }

  /**
   * @param {string} name
   * @param {string} label
   */
  function addTool(name, label) {
    controls.addTool(label, open.has(name), (isOpen) => {
      if (isOpen) open.add(name);
      else open.delete(name);
      arrange();
    });
  }

  /** Gives a button behind More to each tool that this scene has. */
  function offerTools() {
    const hasPanel = (/** @type {string} */ name) => panes.some((pane) => name in pane.panels);
    controls.tools.replaceChildren();
    if (hasPanel("words")) addTool("words", words.rules);
    if (hasPanel("code")) addTool("code", words.code);
    if (hasPanel("window")) addTool("window", words.number_line);
    if (data.editor?.hasText) addTool("edit", words.edit);
    if (editor) addTool("searches", words.searches);
    if (panes.some((pane) => pane.whole)) addTool("path", words.one_path);
    const legend = panes.find((pane) => pane.search.legend)?.search.legend;
    if (legend) controls.tools.append(h("span", { class: "gt-hint" }, legend));
  }

  /**
   * @param {any} scene
   * @returns {import("gametree/widgets/shared/tree_view.js").TreeView | undefined} For the editor.
   */
  function load(scene) {
    panes = scene.searches.map(
      (/** @type {any} */ search) => new Pane(search, root, words, editor?.picking(scene) ?? {}),
    );
    const sentences = panes.flatMap((pane) => pane.replay.sentences());
    for (const pane of panes) pane.status.fit(sentences); // alike, so that two trees get the same room
    const across = (root.clientWidth || innerWidth) - PADDING;
    const width = across < STACKED ? across : across / panes.length;
    if (panes.some((pane) => pane.whole && !pane.fits(width))) open.add("path");
    else open.delete("path");
    arrange();
    offerTools();
    stage.replaceChildren(...panes.map((pane) => pane.element));
    controls.jumps[0].element.hidden = nextCut(-1) === null && !panes.some((pane) => pane.panels.window);
    const length = Math.max(...panes.map((pane) => pane.replay.events.length));
    const settings = JSON.stringify(scene.settings);
    if (settings === awaited) {
      controls.length = length;
      controls.draw(false);
    } else controls.reset(length);
    awaited = scene.isPaused ? settings : "";
    screenful.classList.toggle("is-paused", Boolean(awaited));
    return panes[0].whole?.view;
  }

  root.append(screenful, controls.more);
  load(data.scene);
  if (awaited) editor.update();
  if (data.step) controls.jump(data.step);
}

// @ts-nocheck
// Unfold a position's tree by clicking.
import { h, button, errorLine, fullScreenButton, statusLine } from "gametree/widgets/shared/dom.js";
import { TreeView } from "gametree/widgets/shared/tree_view.js";

// A node's key is the JSON of its choices. A node leads to itself too.
const leadsTo = (above, below) => JSON.parse(above).every((choice, at) => JSON.parse(below)[at] === choice);

export function mount(root, data, host) {
  const { words } = data;
  const status = statusLine();
  const errors = errorLine();
  const count = h("strong");
  let scene = data.scene;
  let opened = new Set(); // of keys
  let current = "[]";

  const key = (index) => JSON.stringify(scene.nodes[index].choices);
  const indexOf = (wanted) => scene.nodes.findIndex((_, index) => key(index) === wanted);
  const isShown = (index) => index === 0 || (opened.has(key(view.parent(index))) && isShown(view.parent(index)));
  const view = new TreeView(words, {
    height: 400,
    describe: (index) => scene.nodes[index].say,
    onPick: async (index) => {
      const picked = key(index);
      const next = [...opened].filter((each) => !leadsTo(picked, each));
      if (!opened.has(picked) && scene.nodes[index].children) next.push(picked);
      await show(next, picked);
      view.focus(indexOf(current));
    },
  });

  // Whether a scene has the children of all these nodes.
  function covers({ nodes }, keys) {
    const parents = new Set(nodes.slice(1).map((node) => JSON.stringify(node.choices.slice(0, -1))));
    return keys.every((each) => parents.has(each));
  }

  async function show(keys, picked) {
    const unfold = () => host.ask("unfold", { opened: keys.map((each) => JSON.parse(each)) });
    const found = await errors.attempt(() => (covers(data.scene, keys) ? data.scene : unfold()));
    if (!found) return;
    if (found !== scene) view.load((scene = found).figure);
    [opened, current] = [new Set(keys), picked];
    paint();
  }

  function paint() {
    const here = indexOf(current);
    const path = new Set();
    for (let index = here; index >= 0; index = view.parent(index)) path.add(index);
    scene.nodes.forEach((node, index) => {
      const state = !isShown(index) ? "hidden" : index === here ? "path current" : path.has(index) ? "path" : "";
      const sign = opened.has(key(index)) ? "" : "+";
      view.setLook(index, { state, value: node.value ?? sign });
    });
    view.follow(here);
    status.textContent = opened.size || here ? scene.nodes[here].say : words.explore_hint;
    count.textContent = scene.nodes.filter((_, index) => isShown(index)).length;
  }

  function unfoldLevel() {
    const inner = scene.nodes.flatMap((node, index) => (node.children && isShown(index) ? [key(index)] : []));
    show(inner, "[]");
  }

  const row = h(
    "div",
    { class: "gt-row" },
    button(words.unfold_level, unfoldLevel),
    button(words.fold_all, () => show([], "[]")),
    h("span", { class: "gt-hint gt-grow" }, `${words.nodes_shown} `, count),
    fullScreenButton(root, words),
  );
  root.append(row, errors.element, view.element, status);
  view.load(scene.figure);
  paint();
}

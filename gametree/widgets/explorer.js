// Unfold a position's tree by clicking.
import { h, button, errorLine, fullScreenButton, statusLine } from "./dom.js";
import { TreeView } from "./tree_view.js";

export function mount(root, data, host) {
  const { words } = data;
  const status = statusLine();
  const errors = errorLine();
  const count = h("strong");
  let scene = host.prepared?.scene ?? data.scene;
  let opened = new Set(); // of keys
  let current = "[]";

  const key = (index) => JSON.stringify(scene.nodes[index].choices);
  const indexOf = (wanted) => scene.nodes.findIndex((_, index) => key(index) === wanted);
  const isShown = (index) => index === 0 || (opened.has(key(view.parent(index))) && isShown(view.parent(index)));
  const view = new TreeView(words, {
    height: 400,
    describe: (index) => scene.nodes[index].say,
    onPick: async (index) => {
      const [picked, next] = [key(index), new Set(opened)];
      if (!next.delete(picked) && scene.nodes[index].children) next.add(picked);
      await show(next, picked);
      view.focus(indexOf(current));
    },
  });

  async function show(next, picked) {
    const laidOut = new Set(scene.nodes.slice(1).map((_, index) => key(view.parent(index + 1))));
    const lacking = [...next].some((each) => !laidOut.has(each));
    const shrinks = next.size < opened.size && scene !== data.scene && !host.prepared;
    const fresh = await errors.attempt(() =>
      lacking || shrinks ? host.ask("unfold", { opened: [...next].map((each) => JSON.parse(each)) }) : scene,
    );
    if (!fresh) return;
    if (fresh !== scene) view.load((scene = fresh).figure);
    [opened, current] = [new Set([...next].filter((each) => indexOf(each) >= 0)), picked];
    paint();
  }

  function paint() {
    const here = indexOf(current);
    const path = new Set();
    for (let index = here; index >= 0; index = view.parent(index)) path.add(index);
    scene.nodes.forEach((node, index) => {
      const state = !isShown(index) ? "hidden" : index === here ? "path current" : path.has(index) ? "path" : "";
      const sign = opened.has(key(index)) ? "" : "+";
      view.setLook(index, [state, node.value ?? sign, "", "", ""]);
    });
    view.follow(here);
    status.textContent = opened.size || here ? scene.nodes[here].say : words.explore_hint;
    count.textContent = scene.nodes.filter((_, index) => isShown(index)).length;
  }

  function unfoldLevel() {
    const closed = scene.nodes.flatMap((node, index) => (node.children && isShown(index) ? [key(index)] : []));
    show(new Set([...opened, ...closed]), current);
  }

  const row = h(
    "div",
    { class: "gt-row" },
    button(words.unfold_level, unfoldLevel),
    button(words.fold_all, () => show(new Set(), "[]")),
    h("span", { class: "gt-hint gt-grow" }, `${words.nodes_shown} `, count),
    fullScreenButton(root, words),
  );
  root.append(row, errors.element, view.element, status);
  view.load(scene.figure);
  paint();
}

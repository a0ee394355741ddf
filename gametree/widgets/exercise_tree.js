// Questions on a number tree: boxes laid over its nodes, branches to cut, and children to swap.
import { h, button } from "./dom.js";
import { TreeView } from "./tree_view.js";
import { entry } from "./exercise_marking.js";

// A tree with a layer over it, on which controls stand at the figure's own coordinates.
class Desk {
  constructor(card, words, options = {}) {
    const { figure } = card;
    this.figure = figure;
    this.view = new TreeView(words, { height: 440, readable: 0.8, ...options });
    this.layer = h("div", { class: "gt-layer", style: `--width:${figure.width}` });
    const holder = h("div", { class: "gt-desk" });
    this.view.canvas.replaceWith(holder);
    holder.append(this.view.canvas, this.layer);
    this.view.load(figure);
    this.element = this.view.element;
  }

  children(index) {
    return this.figure.nodes.flatMap(([, , parent], child) => (parent === index ? [child] : []));
  }

  place(control, x, y) {
    const { width, height } = this.figure;
    const spot = h("span", { class: "gt-spot", style: `left:${(100 * x) / width}%;top:${(100 * y) / height}%` });
    spot.append(control);
    this.layer.append(spot);
    return spot;
  }
}

function isMax(card, index) {
  const depth = card.paths[index].split(".").filter(Boolean).length;
  return (depth % 2 === 0) === (card.question.root === "max");
}

// In the wide part of the triangle.
function placeValue(desk, card, index, box) {
  const [x, y] = card.figure.nodes[index];
  box.classList.add("gt-node-box");
  return desk.place(box, x, y + (isMax(card, index) ? 12 : -12));
}

function valueBox(card, fields, words, index) {
  return fields.box(`value:${card.paths[index]}`, `${card.spoken[index]}: ${words.value}`);
}

export function backUp(card, fields, words) {
  const desk = new Desk(card, words);
  const { nodes } = card.figure;
  const inner = nodes.map((_, index) => index).filter((index) => desk.children(index).length);
  inner.sort((a, b) => nodes[b][1] - nodes[a][1] || a - b); // Tab goes from the bottom up
  for (const index of inner) placeValue(desk, card, index, valueBox(card, fields, words, index));
  return [desk.element];
}

export function bestMoveOnTree(card, fields, words) {
  const desk = new Desk(card, words);
  const { nodes } = card.figure;
  nodes.forEach((_, index) => {
    if (index === 0 || desk.children(index).length === 0) return;
    const label = `${card.spoken[index]}: ${words.working}`;
    placeValue(desk, card, index, fields.box(`working:${card.paths[index]}`, label));
  });
  fields.onPaint(() =>
    card.paths.forEach((path, index) =>
      desk.view.setLook(index, [path && path === fields.get("move") ? "path" : "", null, "", "", ""]),
    ),
  );
  const row = h(
    "div",
    { class: "gt-row" },
    h("span", {}, words.move_to),
    fields.radios("move", words.move_to, card.pose.options, "gt-row"),
    h("label", { class: "gt-labelled" }, words.sure_of, fields.box("value", words.sure_of)),
  );
  return [h("p", { class: "gt-hint" }, words.how_working), desk.element, row];
}

// Buttons for the signs that a tablet's keyboard hides, typed into the box that was last in use.
function signKeys(desk, signs) {
  let box = null;
  desk.layer.addEventListener("focusin", (event) => (box = event.target));
  function type(sign) {
    if (!box || box.readOnly) return;
    box.value = sign.includes("∞") ? sign : sign + box.value.replace(/^[≤≥]/, "");
    box.dispatchEvent(new Event("input"));
    box.focus();
  }
  const keepFocus = { onmousedown: (event) => event.preventDefault(), tabindex: -1 };
  return signs.map((sign) => button(sign, () => type(sign), keepFocus));
}

export function prune(card, fields, words) {
  const { paths, spoken, question } = card;
  const cutField = (index) => `cut:${paths[index]}`;
  const isSkipped = (index) => index > 0 && Boolean(entry(fields.answer, cutField(index)));
  const parent = (index) => card.figure.nodes[index][2];

  function toggle(index) {
    // Under a cut there is nothing more to cut, so a click there mends the cut above.
    while (isSkipped(parent(index))) index = parent(index);
    const below = paths.filter((path) => path.startsWith(`${paths[index]}.`));
    const cleared = Object.fromEntries(below.map((path) => [`cut:${path}`, ""]));
    fields.set({ ...cleared, [cutField(index)]: isSkipped(index) ? "" : "1" });
  }

  const desk = new Desk(card, words, {
    canPick: (index) => index > 0,
    describe: (index) => `${spoken[parent(index)]} → ${spoken[index]}${isSkipped(index) ? `: ${words.cut}` : ""}`,
    onPick: toggle,
  });
  const controls = new Map();

  function placeWindow(index) {
    const [x, y] = card.figure.nodes[index];
    const top = y + (isMax(card, index) ? -15 : -5);
    return [["alpha", "α", "−∞"], ["beta", "β", "∞"]].map(([name, letter, placeholder], row) => {
      const box = index
        ? fields.box(`${name}:${paths[index]}`, `${spoken[index]}: ${letter}`, { placeholder })
        : h("span", { class: "gt-given" }, placeholder);
      return desk.place(h("label", { class: "gt-window" }, letter, box), x + 58, top + 23 * row);
    });
  }

  // Tab follows the search: α and β on the way down, the value on the way back.
  function placeControls(index) {
    const children = desk.children(index);
    if (children.length === 0) return;
    const spots = question.window ? placeWindow(index) : [];
    children.forEach(placeControls);
    controls.set(index, [...spots, placeValue(desk, card, index, valueBox(card, fields, words, index))]);
  }
  placeControls(0);

  // A click that just misses a node's box means the box, not the branch above it.
  desk.view.canvas.addEventListener(
    "click",
    (event) => {
      const index = Number(event.target.closest("[data-node]")?.dataset.node);
      if (!controls.has(index) || isSkipped(index) || event.detail === 0) return;
      event.stopPropagation();
      controls.get(index).at(-1).firstChild.focus();
    },
    true,
  );

  fields.onPaint(() =>
    paths.forEach((_, index) => {
      const isTop = isSkipped(index) && !isSkipped(parent(index));
      const states = [isSkipped(index) && "pruned", isTop && "cut", fields.wrong === cutField(index) && "wrong"];
      desk.view.setLook(index, [states.filter(Boolean).join(" "), null, "", "", ""]);
      controls.get(index)?.forEach((spot) => (spot.hidden = isSkipped(index)));
    }),
  );
  const keys = signKeys(desk, question.window ? ["≤", "≥", "−∞", "∞"] : ["≤", "≥"]);
  return [desk.element, h("div", { class: "gt-row" }, h("p", { class: "gt-hint gt-grow" }, words.how_prune), keys)];
}

// Every MIN node has as many leaves as the next, so only names and numbers change places.
export function order(card, fields, words) {
  const figure = { ...card.figure, height: card.figure.height + 32 };
  const desk = new Desk({ figure }, words);
  const { nodes } = figure;
  const field = (index) => `order:${card.paths[index]}`;

  function orderOf(index) {
    const first = desk.children(index).map((_, place) => place + 1);
    const given = fields.get(field(index)).split(",").map(Number);
    return String([...given].sort()) === String(first) ? given : first;
  }

  // The node that now stands in a place.
  function standing(index) {
    if (index === 0) return 0;
    const parent = standing(nodes[index][2]);
    return desk.children(parent)[orderOf(parent)[desk.children(nodes[index][2]).indexOf(index)] - 1];
  }

  nodes.forEach((_, index) =>
    desk.children(index).slice(1).forEach((right, place) => {
      const left = desk.children(index)[place];
      function swap() {
        const moves = orderOf(standing(index));
        [moves[place], moves[place + 1]] = [moves[place + 1], moves[place]];
        fields.set({ [field(standing(index))]: String(moves) });
      }
      const swapper = button("↔", swap, { class: "gt-swap" });
      desk.place(swapper, (nodes[left][0] + nodes[right][0]) / 2, nodes[left][1] + (index ? 38 : 0));
      fields.onPaint(() => {
        const pair = [left, right].map((child) => card.spoken[standing(child)]).join(", ");
        swapper.setAttribute("aria-label", `${words.swap}: ${pair}`);
      });
    }),
  );
  fields.onPaint(() => {
    const moved = nodes.map((node, index) => node.with(4, nodes[standing(index)][4]).with(5, nodes[standing(index)][5]));
    desk.view.load({ ...figure, nodes: moved });
    const wrong = nodes.findIndex((_, index) => field(standing(index)) === fields.wrong);
    if (wrong >= 0) desk.view.setLook(wrong, ["wrong", null, "", "", ""]);
  });
  return [desk.element, h("p", { class: "gt-hint" }, words.how_order)];
}

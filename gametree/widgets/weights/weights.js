// @ts-nocheck
// Sliders for the weights, beside a board. Python scores the lines, and says what the engine would play.
import { h, button, fullScreenButton, labelled, select, setUsable, statusLine, svg } from "gametree/widgets/shared/dom.js";
import { keptWeights, weightsCode } from "./sliders.js";
import { drawBoard, lineList } from "./weights_board.js";

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];
const SLIDER_ENDS = { one: 20, two: 100, three: 300, bottom: 5 };
const PATTERNS = { one: "● · · ·", two: "● ● · ·", three: "● ● ● ·" };

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// A slider, and a box for numbers that the slider does not reach.
function weightRow(name, data, onChange) {
  const label = data.words[name];
  function changed({ target }) {
    const isUsable = Math.abs(target.valueAsNumber) <= data.largest;
    box.setAttribute("aria-invalid", String(!isUsable));
    if (isUsable) onChange(target.valueAsNumber);
  }
  const slider = h("input", { type: "range", min: 0, max: SLIDER_ENDS[name], "aria-label": label, oninput: changed });
  const box = h("input", { type: "number", step: "any", "aria-label": label, oninput: changed, onblur: () => show(weight) });
  const cells = [h("td"), h("td"), h("td")];
  const heading = h("th", { scope: "row" }, label, h("small", { "aria-hidden": "true" }, PATTERNS[name] ?? data.words.extra));
  let weight;

  function show(value) {
    slider.value = weight = value;
    if (box.valueAsNumber !== value) box.value = value;
    box.setAttribute("aria-invalid", "false");
  }
  return { element: h("tr", {}, heading, h("td", {}, h("div", {}, slider, box)), cells), show, cells };
}

export function mount(root, data, host) {
  const { words } = data;
  const title = `${words.my_weights} (${data.examples[0] || words.empty_board})`;
  const kept = keptWeights(host, data, (weights) => change({ weights }), title);
  let request = { columns: data.examples[0], weights: kept.value, depth: data.depth };
  let [scoring, fewestShown, picked, isAsking] = [data.scoring, 2, null, false];
  let shownWeights = data.weights;
  const status = statusLine();
  const [total, code, detail] = [h("td"), h("code"), h("span", { class: "gt-hint" })];

  const canDrop = (column) => scoring.moves.includes(column);
  const drop = (column) => canDrop(column) && change({ columns: request.columns + column });
  const drops = COLUMNS.map((column) => button(column, () => drop(column), { "aria-label": words.drop.replace("#", column) }));
  const scores = COLUMNS.map(() => h("span"));
  const picture = svg("svg", { class: "gt-svg", viewBox: "-1 -1 380 326", role: "img" });
  picture.addEventListener("click", ({ clientX }) => {
    const { left, width } = picture.getBoundingClientRect();
    drop(Math.max(1, Math.min(7, Math.ceil((7 * (clientX - left)) / width))));
  });

  const rows = Object.keys(SLIDER_ENDS).map((name) => ({
    name,
    ...weightRow(name, data, (value) => tune({ ...request.weights, [name]: value })),
  }));
  const presets = Object.entries(data.presets).map(([name, weights]) => ({
    weights,
    element: button(words[name], () => tune(weights)),
  }));
  const list = lineList(scoring.lines, words, (index) => ((picked = index), paintBoard()));
  const undo = button(words.undo, () => change({ columns: request.columns.slice(0, -1) }));
  const examples = data.examples.map((columns) => [columns, columns || words.empty_board]);
  const example = select(words.position, examples, request.columns, (columns) => change({ columns }));
  const changedBoard = h("option", { value: "changed", hidden: true }, words.own_board);
  example.append(changedBoard);

  function paintBoard() {
    const { lines, columns } = scoring;
    const shown = picked === null ? lines.filter((line) => line.owner && line.count >= fewestShown) : [lines[picked]];
    drawBoard(picture, data.stamps, columns, shown, lines[picked] ?? lines.find((line) => line.owner && line.count === 4));
    detail.textContent = picked === null ? words.pick_a_line : lines[picked].say;
  }

  function showScoring() {
    const { columns } = scoring;
    for (const { name, cells } of rows) scoring.rows[name].forEach((text, index) => (cells[index].textContent = text));
    total.textContent = scoring.total;
    drops.forEach((element, index) => setUsable(element, canDrop(index + 1)));
    setUsable(undo, columns !== "");
    example.value = data.examples.includes(columns) ? columns : changedBoard.value;
    picture.setAttribute("aria-label", `${words.position}: ${[...columns].join(" ") || words.empty_board}`);
    list.update(scoring.lines);
    paintBoard();
  }

  function showAdvice({ scores: values = {}, move, sentence }) {
    scores.forEach((element, index) => {
      element.textContent = values[index + 1] ?? "";
      element.classList.toggle("gt-chosen", move === index + 1);
    });
    status.textContent = sentence;
  }

  // One search at a time, and always for the latest state: a dragged slider makes many.
  async function advise() {
    if (isAsking) return;
    const asked = request;
    isAsking = true;
    const answer = await host.ask("advise", asked).catch((error) => ({ sentence: error.message }));
    isAsking = false;
    if (asked !== request) return advise();
    root.classList.remove("gt-stale", "gt-unscored");
    showAdvice(answer);
  }

  // Every change is sent, so that a cell which is run next sees the sliders as they stand.
  async function change(parts) {
    const before = request;
    const asked = (request = { ...request, ...parts });
    const { columns, weights } = asked;
    for (const { name, show } of rows) show(weights[name]);
    presets.forEach((preset) => preset.element.setAttribute("aria-pressed", String(same(preset.weights, weights))));
    code.textContent = weightsCode(weights);
    if (!same(asked, { ...before, weights: shownWeights })) root.classList.add("gt-stale", "gt-unscored");
    const found = await host.ask("score", { columns, weights }).catch((error) => void (status.textContent = error.message));
    if (found) [scoring, shownWeights] = [found, weights];
    if (asked !== request) return;
    showScoring();
    if (!found && columns !== scoring.columns) return change({ columns: scoring.columns }); // a click after the end
    if (!found) return;
    root.classList.remove("gt-unscored");
    advise();
  }

  function tune(weights) {
    change({ weights });
    kept.keep(weights, code.textContent);
  }

  const row = (...children) => h("div", { class: "gt-row" }, ...children);
  const headings = [words.line_holds, words.weight, words.max_lines, words.min_lines, words.points];
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, rows.map(({ element }) => element)),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row", colspan: 4 }, words.total), total)),
  );
  const depths = Array.from({ length: data.most_depth }, (_, index) => [index + 1, index + 1]);
  const depth = select(words.depth, depths, data.depth, (chosen) => change({ depth: Number(chosen) }));
  const filters = [1, 2, 3].map((count) => [count, words[`show_${count}`]]);
  const filter = select(words.show, filters, fewestShown, (chosen) => ((fewestShown = Number(chosen)), paintBoard()));
  const sevens = (children, attributes) => h("div", { class: "gt-sevens", ...attributes }, children);
  root.classList.add("gt-weights");
  root.append(
    row(labelled(words.position, example), undo, labelled(words.show, filter), labelled(words.depth, depth), kept.element, fullScreenButton(root, words)),
    h(
      "div",
      { class: "gt-tuning" },
      h("div", {}, sevens(drops), picture, sevens(scores, { class: "gt-sevens gt-advice", role: "group", "aria-label": words.column_values })),
      h("div", {}, row(presets.map(({ element }) => element)), table, code, status),
    ),
    row(h("span", { class: "gt-title" }, words.all_lines), detail),
    list.element,
  );
  showScoring();
  showAdvice(data.advice);
  // Python's `.weights` must be told of the sliders, even when they have not moved.
  change({});
  host.restarts?.addEventListener("restart", () => change({}), { signal: host.signal });
}

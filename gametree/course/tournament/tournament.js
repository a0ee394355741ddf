// @ts-nocheck
// A tournament's table, cross-table and replays. Players are numbered in the table's order.
import { Controls } from "gametree/widgets/shared/controls.js";
import { h, button, labelled, select, statusLine, svg } from "gametree/widgets/shared/dom.js";
import { FOUR, THREE, grid, landings, stones, stroke } from "gametree/widgets/shared/stones.js";

const MOST_BESIDE_REPLAY = 8; // entries; a larger cross-table needs the whole width

function scrolling(label, ...children) {
  return h("div", { class: "gt-scrolling", role: "group", "aria-label": label, tabindex: 0 }, ...children);
}

function standings({ table: [headings, ...rows], words }) {
  const cell = (text, column) => (column === 1 ? h("th", { scope: "row" }, text) : h("td", {}, text));
  return h(
    "table",
    { class: "gt-standings" },
    h("caption", {}, words.standings),
    h("thead", {}, h("tr", {}, headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, rows.map((row) => h("tr", {}, row.map(cell)))),
  );
}

function crossTable({ names, words }, between, watch) {
  function cell(one, other) {
    if (one === other) return h("td", { class: "gt-self" });
    const games = between(one, other);
    const points = games.reduce((sum, game) => sum + game.points[game.players.indexOf(one)], 0);
    const result = ["gt-behind", "", "gt-ahead"][1 + Math.sign(points - games.length / 2)];
    // The replay's own lists are the keyboard's way there; 870 stops for Tab would be a trap.
    const attributes = { tabindex: -1, title: `${names[one]} – ${names[other]}` };
    return h("td", { class: result }, button(String(points), () => watch(one, other), attributes));
  }
  return h(
    "table",
    { class: "gt-crossed" },
    h("caption", {}, words.cross_table),
    h("thead", {}, h("tr", {}, h("td"), names.map((name) => h("th", { scope: "col" }, h("span", {}, name))))),
    h("tbody", {}, names.map((name, one) => h("tr", {}, h("th", { scope: "row" }, name), names.map((_, other) => cell(one, other))))),
  );
}

function replay(data, between) {
  const { names, words } = data;
  const isFour = data.game === "four_in_a_row";
  const board = isFour ? FOUR : THREE;
  const { marks } = board;
  const size = `-2 -2 ${board.cell * board.columns + 4} ${board.cell * board.rows + (isFour ? 26 : 4)}`;
  const picture = svg("svg", { class: "gt-svg", viewBox: size, role: "img" });
  const numbers = isFour ? [1, 2, 3, 4, 5, 6, 7] : [];
  const [status, sides] = [statusLine(), h("p", { class: "gt-sides" })];
  const element = h("div", { class: "gt-replay", role: "group", "aria-label": words.replay });
  let games, game;

  function show(step) {
    const moves = game.moves.slice(0, data.opening_moves + step);
    const played = isFour ? landings(moves) : [...moves].map(Number);
    const isLast = moves === game.moves;
    picture.replaceChildren(
      ...grid(board, data.stamps, played),
      ...stones(board, data.stamps, played),
      ...(isLast && game.line.length ? [stroke(board, game.line, { class: "gt-won", "stroke-width": 8 })] : []),
      ...numbers.map((n) => svg("text", { class: "gt-caption", x: FOUR.centre([n, 0])[0], y: 343 }, String(n))),
    );
    picture.setAttribute("aria-label", `${words.replay}: ${[...moves].join(" ")}`);
    const side = (moves.length - 1) % 2;
    const place = words[isFour ? "column" : "square"].replace("#", moves.at(-1));
    const move = `${moves.length}. ${marks[side]} ${names[game.players[side]]}: ${place}.`;
    status.textContent = [step ? move : !isLast && words.after_opening, isLast && game.ending].filter(Boolean).join(" ");
  }

  function chooseGame(index) {
    game = games[index];
    sides.replaceChildren(...game.players.map((player, side) => h("span", {}, `${marks[side]} ${names[player]}`)));
    controls.reset(game.moves.length - data.opening_moves + 1);
  }

  function watch(player, opponent) {
    if (player === opponent) opponent = player === 0 ? 1 : 0;
    [one.value, other.value, games] = [player, opponent, between(player, opponent)];
    [...other.options].forEach((option, index) => (option.disabled = index === player));
    const options = games.map(({ players, points }, index) => {
      const side = players.indexOf(player);
      return h("option", { value: index }, `${index + 1}. ${marks[side]} ${words[["loss", "draw", "win"][2 * points[side]]]}`);
    });
    which.replaceChildren(...options);
    chooseGame(0);
  }

  const controls = new Controls(element, words, { show });
  const choosePair = () => watch(Number(one.value), Number(other.value));
  const [one, other] = [words.player, words.opponent].map((label) => select(label, [...names.entries()], 0, choosePair));
  const which = select(words.game, [], 0, chooseGame);
  const lists = h("div", { class: "gt-row" }, labelled(words.player, one), labelled(words.opponent, other), labelled(words.game, which));
  element.append(h("p", { class: "gt-title" }, words.replay), lists, sides, picture, controls.element, controls.more, status);
  watch(0, 1);
  return { element, watch };
}

export function mount(root, data) {
  const pairs = new Map();
  const key = (players) => String([...players].sort());
  for (const game of data.games) pairs.set(key(game.players), [...(pairs.get(key(game.players)) ?? []), game]);
  const between = (one, other) => pairs.get(key([one, other]));

  const viewer = replay(data, between);
  function watch(one, other) {
    viewer.watch(one, other);
    viewer.element.focus({ preventScroll: true });
    viewer.element.scrollIntoView({ block: "nearest" });
  }
  const { words, notes } = data;
  const problems = notes.length > 0 && [
    h("p", { class: "gt-title" }, words.notes),
    h("ul", {}, notes.map((note) => h("li", {}, note))),
  ];
  const crossed = h("div", {}, scrolling(words.cross_table, crossTable(data, between, watch)), h("p", { class: "gt-hint" }, words.cross_hint));
  const left = h("div", {}, scrolling(words.standings, standings(data)), problems);
  root.classList.add("gt-tournament");
  root.append(
    h("p", { class: "gt-heading", role: "heading", "aria-level": 2 }, data.title),
    h("p", { class: "gt-hint" }, data.method),
    h("div", { class: "gt-results" }, left, viewer.element),
  );
  (data.names.length <= MOST_BESIDE_REPLAY ? left : root).append(crossed);
}

// @ts-nocheck
// The game board. Python knows the rules and the searches; this keeps the list of moves.
import { h, button, checkbox, errorLine, fullScreenButton, labelled } from "gametree/widgets/shared/dom.js";
import { select, setUsable, statusLine } from "gametree/widgets/shared/dom.js";
import { keptWeights } from "gametree/widgets/weights/sliders.js";
import { BoardView } from "./board_view.js";
import { Why } from "./board_why.js";

const THINKING = 350; // milliseconds at least, so that the two moves are seen one after the other

class Game {
  // A turn is { path, page } for a position, with the place, level and grounds of the move made there.
  constructor(data, host, paint, errors) {
    Object.assign(this, { host, paint, errors, ...data.settings });
    this.turns = [{ path: [], page: data.start }];
    this.knownValues = new Map();
    this.version = 0;
    if (data.sliders) this.weights = keptWeights(host, data.sliders, (weights) => (this.weights = weights)).value;
  }

  get now() {
    return this.turns.at(-1);
  }

  isHuman({ page }) {
    return this.opponent === "friend" || (page.isMax === this.turns[0].page.isMax) !== this.second;
  }

  async valuesAt(path) {
    if (!this.knownValues.has(`${path}`)) this.knownValues.set(`${path}`, await this.host.ask("values", { path }));
    return this.knownValues.get(`${path}`);
  }

  async reply(path, level) {
    const [{ places, grounds }] = await Promise.all([
      this.host.ask("reply", { path, level, weights: this.weights }),
      new Promise((resolve) => setTimeout(resolve, THINKING)),
    ]);
    return { place: places[Math.floor(Math.random() * places.length)], level, grounds };
  }

  // Go back to an earlier turn, if one is given, or make a move; then let the computer answer.
  // Each call outdates the ones before it, whose answers may still be on their way.
  async proceed({ backTo = this.turns.length - 1, place = null } = {}) {
    const version = ++this.version;
    const isCurrent = () => version === this.version;
    const move = async ({ place, level = null, grounds = null }) => {
      const path = [...this.now.path, place];
      const page = await this.host.ask("page", { path });
      if (!isCurrent()) return;
      Object.assign(this.now, { place, level, grounds });
      this.turns.push({ path, page });
      this.paint();
    };
    this.turns.length = backTo + 1;
    Object.assign(this, { isBusy: true, blamed: null });
    this.paint();
    await this.errors.attempt(async () => {
      if (place !== null) await move({ place });
      while (isCurrent() && this.now.page.moves.length && !this.isHuman(this.now)) {
        const choice = await this.reply(this.now.path, this.opponent);
        if (isCurrent()) await move(choice);
      }
      if (!isCurrent()) return;
      this.isBusy = false;
      this.paint();
      if (this.now.page.loserIsMax !== null) await this.findLosingMove(isCurrent);
      else if (this.values && this.now.page.moves.length) await this.valuesAt(this.now.path);
    });
    if (!isCurrent()) return;
    this.isBusy = false;
    this.paint();
  }

  // The loser's last move to which there was still a better alternative.
  async findLosingMove(isCurrent) {
    const { loserIsMax } = this.now.page;
    for (let index = this.turns.length - 2; index >= 0; index--) {
      const { path, page, place } = this.turns[index];
      if (page.isMax !== loserIsMax) continue;
      const { regret } = (await this.valuesAt(path))[place];
      if (!isCurrent()) return;
      if (regret) return (this.blamed = { index, regret });
    }
  }

  // The turn of the last move that passes a test; −1 if there is none.
  lastMove(test) {
    return this.turns.slice(0, -1).findLastIndex(test);
  }
}

export function mount(root, data, host) {
  const { words } = data;
  const status = statusLine();
  const errors = errorLine();
  const answer = new Why(words, host, errors, paint);
  const game = new Game(data, host, paint, errors);
  const view = new BoardView(data, (place) => game.proceed({ place }));
  const key = h("p", { class: "gt-hint" }, words.values_key);

  const mine = () => game.lastMove((turn) => game.isHuman(turn));
  const computers = () => game.turns[game.lastMove((turn) => turn.level)];
  const canExplain = () => Boolean(computers()) && !game.isBusy;
  const change = (settings, backTo) => Object.assign(game, settings).proceed({ backTo });

  const undo = button(words.undo, () => mine() >= 0 && game.proceed({ backTo: mine() }));
  const why = button(words.why, () => canExplain() && answer.toggle(computers()));
  const valuesBox = checkbox(words.show_values, game.values, (values) => change({ values }));
  const retry = button(words.retry, () => {
    valuesBox.querySelector("input").checked = true;
    change({ values: true }, game.blamed.index);
    view.focus();
  });
  const order = [["first", words.you_begin], ["second", words.computer_begins]];
  const begins = select(words.begins, order, game.second ? "second" : "first", (choice) =>
    change({ second: choice === "second" }, 0),
  );
  const opponents = select(words.opponent, data.opponents, game.opponent, (opponent) => change({ opponent }));

  function paint() {
    const { page, path } = game.now;
    const before = game.turns.at(-2);
    const played = before?.page.moves[before.place];
    const isHuman = game.isHuman(game.now);
    if (game.isBusy) answer.close();
    const values = game.values && isHuman && !answer.shown ? game.knownValues.get(`${path}`) : null;
    const whose = isHuman ? words.your_turn : game.isBusy && words.thinking;
    const hint = page.moves.length && game.opponent !== "friend" && whose;
    const sentence = [game.blamed ? "" : played?.say, page.say, hint, game.blamed?.regret].filter(Boolean).join(" ");
    if (status.textContent !== sentence) status.textContent = sentence;
    const change = (index) => (index >= 0 ? [game.turns[index].page, game.turns[index + 1].page] : undefined);
    const [last, blamed] = [change(game.turns.length - 2), change(game.blamed?.index)];
    // If the game ended after the computer's move, its expected line belongs on the earlier board.
    const explained = answer.shown && game.lastMove((turn) => turn.level);
    if (answer.shown) {
      const isOpen = isHuman && game.turns[explained + 1] === game.now;
      view.show(game.turns[explained + 1].page, { isOpen, last: change(explained), expected: answer.shown });
    } else view.show(page, { isOpen: isHuman && !game.isBusy, last, blamed, values });
    if (values?.some((value) => value.kind === "guess")) key.textContent = words.values_key_guess;
    setUsable(undo, mine() >= 0);
    setUsable(why, canExplain());
    why.setAttribute("aria-expanded", Boolean(answer.shown));
    why.title = computers() ? "" : words.no_move_yet;
    why.hidden = begins.hidden = game.opponent === "friend";
    retry.hidden = !game.blamed || !game.isHuman(game.turns[game.blamed.index]);
    key.hidden = !game.values || Boolean(answer.shown);
  }

  const row = (...children) => h("div", { class: "gt-row" }, children);
  const restart = button(words.new_game, () => game.proceed({ backTo: 0 }), { class: "gt-main" });
  const beside = h(
    "div",
    { class: "gt-game-side" },
    row(labelled(words.opponent, opponents), begins),
    row(restart, undo, why),
    row(valuesBox, fullScreenButton(root, words)),
    status,
    row(retry),
    key,
    answer.element,
    errors.element,
  );
  root.append(h("div", { class: "gt-game" }, view.element, beside), answer.search);
  game.proceed();
}

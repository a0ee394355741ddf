// @ts-nocheck
// Put rules in order, and see the verdict of every possible opponent.
import { h, svg, button, errorLine, iconButton, setUsable, statusLine } from "gametree/widgets/shared/dom.js";
import { keptDesign } from "gametree/widgets/shared/work.js";

export function mount(root, data, host) {
  const { words } = data;
  const rules = new Map(data.offered);
  const pool = h("ul", { class: "gt-rule-pool" });
  const list = h("ol", { class: "gt-rule-list" });
  const status = statusLine();
  const errors = errorLine();
  const verdict = h("div", { class: "gt-verdict" });
  const usable = (value) => (Array.isArray(value) ? value.filter((key) => rules.has(key)) : data.chosen);
  const kept = keptDesign(host, { design: data.design, title: words.my_rules }, (value) => show(usable(value)));
  let chosen = usable(kept.value);

  function show(next) {
    chosen = next;
    pool.replaceChildren(...[...rules.keys()].map(offer));
    list.replaceChildren(...chosen.map(entry));
    verdict.replaceChildren();
    status.textContent = words.untried;
  }

  // The buttons are made afresh, so the focus is handed to the one with this label.
  function change(next, focusLabel) {
    show(next);
    kept.keep(chosen, chosen.map((key) => rules.get(key).label).join(" > "));
    [...root.querySelectorAll("button")].find((each) => focusLabel && each.ariaLabel === focusLabel)?.focus();
  }

  function offer(key) {
    const rule = rules.get(key);
    const isFree = !chosen.includes(key);
    const add = iconButton("plus", rule.add, () => isFree && change([...chosen, key], rule.add));
    setUsable(add, isFree);
    return h("li", {}, add, h("span", {}, h("strong", {}, rule.label), " ", h("span", { class: "gt-hint" }, rule.help)));
  }

  function entry(key, place) {
    const rule = rules.get(key);
    const others = chosen.filter((other) => other !== key);
    function mover(icon, label, to) {
      const isPossible = to >= 0 && to < chosen.length;
      const moved = [...others.slice(0, to), key, ...others.slice(to)];
      const element = iconButton(icon, label, () => isPossible && change(moved, label), "gt-upright");
      setUsable(element, isPossible);
      return element;
    }
    return h(
      "li",
      {},
      h("strong", { class: "gt-grow" }, `${place + 1}. ${rule.label}`),
      mover("previous", rule.up, place - 1),
      mover("next", rule.down, place + 1),
      iconButton("minus", rule.remove, () => change(others, rule.add)),
    );
  }

  async function tryIt() {
    const asked = chosen;
    const trial = await host.ask("trial", { rules: asked });
    if (asked !== chosen) return;
    const { markup, width, height } = trial.art;
    const size = { viewBox: `0 0 ${width} ${height}`, width, height };
    const picture = svg("svg", { class: "gt-svg", role: "img", "aria-label": trial.spoken, ...size });
    picture.innerHTML = markup; // made and escaped by Python
    verdict.replaceChildren(picture);
    status.textContent = trial.say;
    verdict.scrollIntoView({ block: "nearest" });
  }

  const column = (title, ...rest) => h("div", {}, h("p", { class: "gt-title" }, title), rest);
  const otherwise = h("p", { class: "gt-hint" }, words.otherwise);
  const run = button(words.try_it, () => errors.attempt(tryIt), { class: "gt-main" });
  root.append(
    h("div", { class: "gt-builder" }, column(words.rules_to_add, pool), column(words.my_strategy, list, otherwise, h("div", { class: "gt-row" }, kept.element))),
    h("div", { class: "gt-row gt-trying" }, run, status),
    errors.element,
    verdict,
  );
  show(chosen);
}

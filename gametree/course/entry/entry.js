// The entry that counts, beside the one on offer. Only the signed-in student's own press keeps it.
import { button, h, setUsable, statusLine } from "gametree/widgets/shared/dom.js";
import { keptDesign, whoIsWorking } from "gametree/widgets/shared/work.js";
import { keptWeights, weightsCode } from "gametree/widgets/weights/sliders.js";

/** @import { Data, Host } from "gametree/widgets/shared/frame.js" */
/** @import { Sliders, Weights } from "gametree/widgets/weights/sliders.js" */

/**
 * @param {HTMLElement} root
 * @param {Data & { program: string, shown: string, sliders: Sliders | null }} data
 * @param {Host} host
 */
export function mount(root, data, host) {
  const { words, sliders } = data;
  let offer = { program: data.program, shown: data.shown };
  const who = whoIsWorking(host, show);
  const kept = keptDesign(host, { design: "entry", title: words.my_entry }, show);
  const name = h("span");
  const offered = h("code");
  const counts = h("code");
  const program = h("pre", { tabindex: 0 });
  const details = h("details", {}, h("summary", {}, words.whole_program), program);
  const status = statusLine();
  const enterer = button("", enter, { class: "gt-main" });
  const downloader = button("", download);
  const handIn = h("p", { class: "gt-hint" }, host.store === "room" ? words.teacher_has_it : words.hand_it_in);

  /** Work with no name is nobody's entry. */
  function entry() {
    const found = kept.find();
    return who.name() && typeof found?.value === "string" ? found : undefined;
  }

  function fileName() {
    const safe = who.name().replace(/[^\p{L}\p{N}_-]+/gu, " ");
    return `${[...safe].slice(0, 60).join("").trim() || "entry"}.py`;
  }

  function enter() {
    if (!who.name()) who.signIn();
    else if (entry()?.value !== offer.program) kept.keep(offer.program, offer.shown);
    show();
  }

  function download() {
    const text = entry()?.value;
    if (text) h("a", { href: URL.createObjectURL(new Blob([text])), download: fileName() }).click();
  }

  function sentence() {
    if (!who.canSignIn()) return words.needs_sheet;
    if (!who.name()) return words.sign_in_first;
    if (!entry()) return words.not_entered;
    if (entry()?.value === offer.program) return sliders ? words.same_as_sliders : words.same_as_cell;
    return sliders ? words.sliders_differ : words.cell_differs;
  }

  function show() {
    const present = entry();
    const isEntered = present?.value === offer.program;
    name.textContent = who.name();
    offered.textContent = offer.shown;
    counts.textContent = present ? present.shown || words.a_program : words.none_yet;
    program.textContent = present?.value ?? "";
    details.hidden = !present;
    handIn.hidden = !present;
    if (status.textContent !== sentence()) status.textContent = sentence();
    enterer.textContent = who.name() ? words.enter : words.sign_in;
    enterer.title = isEntered ? sentence() : "";
    downloader.textContent = present ? words.download.replace("#", fileName) : words.download_nothing;
    downloader.title = present ? "" : sentence();
    setUsable(enterer, who.canSignIn() && !isEntered);
    setUsable(downloader, Boolean(present));
  }

  /** @param {Weights} weights */
  function offerWeights(weights) {
    const shown = weightsCode(weights);
    offer = { program: data.program.replace(data.shown, shown), shown };
    show();
  }

  const lines = [
    [sliders ? words.on_sliders : words.in_cell, offered, enterer],
    [words.counts, counts, downloader],
  ];
  root.classList.add("gt-entry");
  root.append(
    h("div", { class: "gt-row" }, h("p", { class: "gt-title" }, words.my_entry), name, kept.element),
    // The cell that defines a function may have changed since, so its code is shown.
    h("pre", { tabindex: 0, hidden: Boolean(sliders) }, data.program),
    ...lines.map(([label, code, action]) =>
      h("div", { class: "gt-row gt-entry-line" }, h("span", {}, label), code, action),
    ),
    status,
    handIn,
    details,
  );
  if (sliders) offerWeights(keptWeights(host, sliders, offerWeights).value);
  else show();
}

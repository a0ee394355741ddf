// @ts-nocheck
// The search behind the computer's move, in a stepper of its own under the board.
import { h } from "gametree/widgets/shared/dom.js";
import { frame } from "gametree/widgets/shared/frame.js";
import { mount } from "gametree/widgets/stepper/stepper.js";

export function showSearch(place, search, host) {
  const root = frame(search);
  place.replaceChildren(h("p", { class: "gt-hint" }, search.note), root);
  mount(root, search, host);
  root.scrollIntoView({ block: "nearest" });
}

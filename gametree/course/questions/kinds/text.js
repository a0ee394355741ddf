// @ts-nocheck
// A box to write in.
import { h } from "gametree/widgets/shared/dom.js";

export function show(card, fields) {
  const area = h("textarea", { rows: 5, oninput: () => fields.set({ text: area.value }) });
  return [fields.bind(area, "text", card.pose.prompt)];
}

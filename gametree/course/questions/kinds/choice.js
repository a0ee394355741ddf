// @ts-nocheck
// One radio button for each option, beside the picture if there is one.
import { h } from "gametree/widgets/shared/dom.js";
import { stillPicture } from "gametree/course/exercise/fields.js";

export function show(card, fields) {
  const options = fields.radios("choice", card.pose.prompt, card.pose.options);
  return [h("div", { class: "gt-beside" }, card.still && stillPicture(card.still), options)];
}

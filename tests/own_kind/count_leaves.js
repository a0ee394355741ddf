import { stillPicture } from "gametree/course/exercise/fields.js";

/**
 * @param {{ still: any, pose: { prompt: string } }} card
 * @param {import("gametree/course/exercise/fields.js").Fields} fields
 */
export function show(card, fields) {
  return [stillPicture(card.still), fields.box("count", card.pose.prompt)];
}

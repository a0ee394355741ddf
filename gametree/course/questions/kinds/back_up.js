// @ts-nocheck
// A box in every inner node.
import { Desk, placeValue, valueBox } from "gametree/course/exercise/desk.js";

export function show(card, fields, words) {
  const desk = new Desk(card, words);
  const { figure } = card;
  const inner = [...figure.x.keys()].filter((index) => desk.children(index).length);
  inner.sort((a, b) => figure.y[b] - figure.y[a] || a - b); // Tab goes from the bottom up
  for (const index of inner) placeValue(desk, card, index, valueBox(card, fields, words, index));
  return [desk.element];
}

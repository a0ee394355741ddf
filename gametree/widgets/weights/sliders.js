// The weights that a set of sliders shows, for the sliders themselves and for widgets that follow them.
import { keptDesign } from "gametree/widgets/shared/work.js";

/** @typedef {Record<string, number>} Weights */
/** @typedef {{ design: string, weights: Weights }} Sliders Where they are kept, and where they start. */

/** @param {Weights} weights */
export function weightsCode(weights) {
  const pairs = Object.entries(weights).map((pair) => pair.join("="));
  return `gt.LineWeights(${pairs.join(", ")})`;
}

/**
 * As `keptDesign`, but `value` and what `show` gets are always usable weights.
 * @param {import("gametree/widgets/shared/frame.js").Host} host
 * @param {Sliders} sliders
 * @param {(weights: Weights) => void} show
 */
export function keptWeights(host, { design, weights }, show, title = "") {
  const names = Object.keys(weights);
  /** @param {any} value */
  function usable(value) {
    if (!names.every((name) => Number.isFinite(value?.[name]))) return weights;
    return Object.fromEntries(names.map((name) => [name, value[name]]));
  }
  const kept = keptDesign(host, { design, title }, (value) => show(usable(value)));
  return { ...kept, value: usable(kept.value) };
}

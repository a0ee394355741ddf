// A whole tree as bare lines, with one path picked out.
import { h, svg } from "./dom.js";

/** @param {Element} path */
const layer = (path) => svg("svg", { viewBox: "-2 -3 404 106", preserveAspectRatio: "none" }, path);

export class Outline {
  /** @param {Record<string, string>} words */
  constructor(words) {
    this.branches = svg("path");
    this.taken = svg("path", { class: "gt-taken" });
    this.size = h("strong");
    const caption = h("p", {}, `${words.outline} `, this.size);
    // Two layers, so that a step does not paint thousands of branches again.
    this.element = h("div", { class: "gt-outline" }, caption, layer(this.branches), layer(this.taken));
    /** @type {string[]} */
    this.lines = [];
    this.shown = 0;
  }

  /**
   * @param {number[]} parents
   * @param {Map<number, number>[]} children
   * @param {number[]} depths
   */
  load(parents, children, depths) {
    /** @type {number[]} */
    const xs = [];
    let leaves = 0;
    const place = (/** @type {number} */ node) => {
      const below = [...(children[node] ?? [])].sort(([a], [b]) => a - b).map(([, child]) => child);
      below.forEach(place);
      xs[node] = below.length ? (xs[below[0]] + xs[below[below.length - 1]]) / 2 : leaves++ + 0.5;
    };
    place(0);
    const deepest = depths.reduce((a, b) => Math.max(a, b), 1);
    const points = xs.map(
      (x, node) => `${Math.round((400 * x) / leaves)} ${Math.round((100 * depths[node]) / deepest)}`,
    );
    this.lines = points.map((point, node) => (node ? `M${points[parents[node]]}L${point}` : ""));
    this.shown = 0;
  }

  /**
   * @param {number[]} path
   * @param {number} count Only the first nodes show, in a tree that grows.
   */
  show(path, count = this.lines.length) {
    this.taken.setAttribute("d", path.map((node) => this.lines[node]).join(""));
    if (count === this.shown) return;
    this.shown = count;
    this.branches.setAttribute("d", [...new Set(this.lines.slice(0, count))].join(""));
    this.size.textContent = count.toLocaleString("en");
  }
}

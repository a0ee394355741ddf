// @ts-nocheck
// Replays a Film from drawing/film.py on a TreeView, forward and back.

export class Film {
  constructor({ figure, looks: parts, frames }, view) {
    const looks = parts.state.map((_, n) => Object.fromEntries(Object.entries(parts).map(([name, all]) => [name, all[n]])));
    Object.assign(this, { looks, frames, view, at: -1 });
    // What each change replaced, so that going back costs no more than going forward.
    const now = new Uint32Array(figure.x.length);
    this.replaced = frames.map(({ changes }) => {
      const before = [];
      for (let i = 0; i < changes.length; i += 2) {
        before.push(changes[i], now[changes[i]]);
        now[changes[i]] = changes[i + 1];
      }
      return before;
    });
    view.load(figure, looks[0]);
  }

  // Shows a frame, or the last one if there are fewer, and returns it.
  seek(index) {
    const target = Math.min(index, this.frames.length - 1);
    const changed = new Map();
    while (this.at !== target) {
      const changes = this.at < target ? this.frames[++this.at].changes : this.replaced[this.at--];
      for (let i = 0; i < changes.length; i += 2) changed.set(changes[i], changes[i + 1]);
    }
    for (const [node, look] of changed) this.view.setLook(node, this.looks[look]);
    this.view.follow(this.frames[target].focus);
    return this.frames[target];
  }
}

// Small values in the browser's storage. What it refuses to hold lasts until the page is closed.

export class Notes {
  /**
   * @param {"localStorage" | "sessionStorage"} kind
   * @param {string} prefix
   */
  constructor(kind, prefix) {
    this.kind = kind;
    this.prefix = prefix;
    /** @type {Map<string, string | null>} */
    this.refused = new Map();
  }

  /** @param {string} key */
  get(key) {
    try {
      const text = this.refused.has(key) ? this.refused.get(key) : window[this.kind].getItem(this.prefix + key);
      return JSON.parse(text ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value null removes the key.
   */
  set(key, value) {
    const text = value === null ? null : JSON.stringify(value);
    try {
      if (text === null) window[this.kind].removeItem(this.prefix + key);
      else window[this.kind].setItem(this.prefix + key, text);
      this.refused.delete(key);
    } catch {
      this.refused.set(key, text);
    }
  }

  /** @param {string} start */
  keys(start) {
    const keys = new Set(this.refused.keys());
    try {
      for (const key of Object.keys(window[this.kind])) {
        if (key.startsWith(this.prefix)) keys.add(key.slice(this.prefix.length));
      }
    } catch {
      // A browser that allows no storage has none to list.
    }
    return [...keys].filter((key) => key.startsWith(start) && this.get(key) !== null);
  }
}

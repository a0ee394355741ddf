// A page's place to keep things: the browser's storage. folder.py is Jupyter's.

const PREFIX = "gametree:";

/** @param {{ refusal: string }} settings */
export function requests({ refusal }) {
  /** @param {(payload: any) => unknown} request */
  const guarded = (request) => (/** @type {unknown} */ payload) => {
    try {
      return request(payload);
    } catch {
      throw new Error(refusal);
    }
  };
  // A text serves as its own stamp, as nothing has far to travel.
  return {
    read: guarded(({ known }) => {
      const names = Object.keys(localStorage).flatMap((key) =>
        key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
      );
      return Object.fromEntries(
        names.map((name) => {
          const text = localStorage.getItem(PREFIX + name);
          return [name, { stamp: text, text: text === known[name] ? undefined : text }];
        }),
      );
    }),
    write: guarded(({ name, stamp, text }) => {
      if (localStorage.getItem(PREFIX + name) !== stamp) return null;
      if (text === null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, text);
      return text;
    }),
  };
}

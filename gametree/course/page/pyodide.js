// Starting Pyodide in a worker, from files that are already in memory: for a page, or for an entry.

/** @typedef {Record<string, ArrayBuffer>} Files */

const WASM_PAGE = 2 ** 16;
const LOOKS_A_READING = 32; // Python looks for a signal very often, and the time is slow to read

/** @param {number} bytes Past this, Python raises MemoryError. */
export function capMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > bytes) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * @param {Files} files
 * @param {(script: string) => string} addressOf Where a script with this text can be imported from.
 * @param {object} options More of `loadPyodide`'s.
 * @returns {Promise<any>} Pyodide, with our packages in the folder /packages.
 */
export async function loadPython(files, addressOf, options = {}) {
  const text = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
  const load = (/** @type {string} */ name) => import(addressOf(text(name)));
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (url) => new Response(files[String(url).replace(/.*\//, "")], { headers });
  const pyodide = await (await load("pyodide.mjs")).loadPyodide({
    indexURL: "https://runtime.invalid/",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: text("pyodide-lock.json"),
    env: { PYTHONPATH: "/packages", PYTHONHASHSEED: "0" },
    ...options,
  });
  pyodide.unpackArchive(files["packages.zip"], "zip", { extractDir: "/packages" });
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
  return pyodide;
}

/**
 * Gives Python the module `gametree_clock`, as it has no threads or timers to end a loop with.
 * Python looks in its "interrupt buffer" for a signal as it runs; ours works that out on the spot.
 * @param {any} pyodide
 */
export function addClock(pyodide) {
  /**
   * @param {number} signal Comes again and again once the time is up.
   * @param {number} seconds
   */
  function ring(signal, seconds) {
    const deadline = performance.now() + 1000 * seconds;
    let looks = 0;
    pyodide.setInterruptBuffer({
      get 0() {
        looks += 1;
        return looks % LOOKS_A_READING === 0 && performance.now() > deadline ? signal : 0;
      },
      set 0(_) {},
    });
  }
  pyodide.registerJsModule("gametree_clock", { ring, cancel: () => pyodide.setInterruptBuffer() });
}

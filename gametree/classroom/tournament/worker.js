// The thread in which an entry runs. supervisor.js is the other end, and program.py does the work.
import { addClock, capMemory, loadPython } from "gametree/course/page/pyodide.js";

/** @import { Files } from "gametree/course/page/pyodide.js" */

const MOST_MEMORY = 256 * 2 ** 20; // bytes for Python
const PROGRAM = "gametree.course.tournament.program";
// Deno's permissions do not cover everything: any script may store data in `caches`, start
// workers or write to our pipe. So all is taken away but these, which Pyodide needs.
const KEPT = new Set(
  `globalThis undefined NaN Infinity Object Function Array Number BigInt String Boolean Symbol Date Math JSON
  RegExp Promise Proxy Reflect Map Set WeakMap WeakSet WeakRef FinalizationRegistry ArrayBuffer DataView
  Error RangeError SyntaxError TypeError Int8Array Int16Array Int32Array BigInt64Array Uint8Array Uint16Array
  Uint32Array BigUint64Array Uint8ClampedArray Float32Array Float64Array isFinite isNaN parseFloat parseInt
  WebAssembly TextDecoder TextEncoder crypto performance`.split(/\s+/),
);

const post = postMessage.bind(self);
const { load, wait, exchange } = Atomics;

/** @param {string} script A `data:` address, as a page uses, would cost 40 MB here. */
function addressOf(script) {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/**
 * A copy of Python's memory, from which others start much sooner.
 * @param {Files} files
 */
async function makeSnapshot(files) {
  const pyodide = await loadPython(files, addressOf, { _makeSnapshot: true });
  pyodide.runPython(`from ${PROGRAM} import warm_up; warm_up()`);
  return pyodide.makeMemorySnapshot();
}

/**
 * @param {Files} files
 * @returns {Promise<(request: string) => string>}
 */
async function start(files) {
  capMemory(MOST_MEMORY);
  const pyodide = await loadPython(files, addressOf, { _loadSnapshot: files.snapshot });
  addClock(pyodide);
  const nowhere = { write: (/** @type {Uint8Array} */ bytes) => bytes.length };
  pyodide.setStdout(nowhere);
  pyodide.setStderr(nowhere);
  pyodide.setStdin({ stdin: () => null });
  // Or each process would keep its files, and all that starting threw away.
  structuredClone(null, { transfer: Object.values(files) });
  Reflect.get(globalThis, "gc")();
  for (const name of Reflect.ownKeys(globalThis)) {
    if (!KEPT.has(String(name))) Reflect.deleteProperty(globalThis, name);
  }
  return pyodide.runPython(`from ${PROGRAM} import answer; answer`);
}

/** @param {{ files: Files, letter: Uint8Array, length: Int32Array }} given */
async function serve({ files, letter, length }) {
  // Pyodide is to take this for a browser's worker, and not for Node or Deno.
  Reflect.deleteProperty(globalThis, "process");
  Reflect.deleteProperty(globalThis, "Deno");
  if (!files.snapshot) return post(await makeSnapshot(files));
  const answer = await start(files);
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  post(encoder.encode("ready"));
  // This never yields to the event loop, so nothing of an entry's runs while its opponent thinks.
  for (;;) {
    while (load(length, 0) === 0) wait(length, 0, 0); // the last request's call to wake may come late
    const request = decoder.decode(letter.slice(0, exchange(length, 0, 0)));
    post(encoder.encode(answer(request)));
  }
}

self.onmessage = ({ data }) => serve(data).catch(() => post(new Uint8Array())); // an empty message is a failure

// Pyodide, off the page's own thread. python.js is the other end, and kernel.py does the work.
// A page that is opened from a file can fetch nothing, so every file arrives in the first message.

const MOST_MEMORY = 512 * 2 ** 20; // bytes; past this a school PC would close the whole tab
const WASM_PAGE = 2 ** 16;

/** @type {(request: string, post: (output: string) => void) => string} */
let answer;

/** @param {string} packed */
async function unpack(packed) {
  const { body } = await fetch(`data:;base64,${packed}`);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error) });
}

function guardWebAssembly() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
  // Pyodide would only log that the browser is too old for it, and then wait for ever.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...values) => {
    const started = instantiateStreaming(...values);
    started.catch(fail);
    return started;
  };
}

/** @param {Record<string, string>} packed */
async function start(packed) {
  const unpacking = Object.entries(packed).map(async ([name, text]) => [name, await unpack(text)]);
  const files = Object.fromEntries(await Promise.all(unpacking));
  const text = (/** @type {string} */ name) => new TextDecoder().decode(files[name]);
  const load = (/** @type {string} */ name) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (url) => new Response(files[String(url).replace(/.*\//, "")], { headers });
  guardWebAssembly();
  postMessage({ progress: 0.4 });
  const pyodide = await (await load("pyodide.mjs")).loadPyodide({
    indexURL: "https://runtime.invalid/",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: text("pyodide-lock.json"),
  });
  postMessage({ progress: 0.7 });
  pyodide.unpackArchive(files["packages.zip"], "zip", { extractDir: "/packages" });
  answer = pyodide.runPython(
    "import sys; sys.path.append('/packages'); from gametree.course.page.kernel import answer; answer",
  );
}

self.onmessage = async ({ data: { files, request } }) => {
  try {
    if (files) await start(files);
    postMessage({ reply: answer(request, (output) => postMessage({ output })) });
  } catch (error) {
    fail(error);
  }
};

// Deno's main thread, between sandbox.py and worker.js. The entry runs in the worker and cannot
// reach this thread, which so stays free to end the process however busy the entry is.

const MOST_MEMORY = 600 * 2 ** 20; // bytes for the whole process, Python's own share included
const OUT_OF_MEMORY = 3; // the exit status that says so
const LONGEST_REQUEST = 16 * 2 ** 20;

const Deno = Reflect.get(globalThis, "Deno");

/** @param {number} length */
async function readBytes(length) {
  const bytes = new Uint8Array(length);
  for (let done = 0; done < length; ) {
    const count = await Deno.stdin.read(bytes.subarray(done));
    if (count === null) Deno.exit(); // the command has ended, or was killed
    done += count;
  }
  return bytes;
}

async function receive() {
  const { buffer } = await readBytes(4);
  return readBytes(new DataView(buffer).getUint32(0));
}

/** @param {Uint8Array} message */
async function send(message) {
  const length = new Uint8Array(4);
  new DataView(length.buffer).setUint32(0, message.length);
  for (const bytes of [length, message]) {
    for (let done = 0; done < bytes.length; ) done += await Deno.stdout.write(bytes.subarray(done));
  }
}

async function supervise() {
  setInterval(() => Deno.memoryUsage().rss > MOST_MEMORY && Deno.exit(OUT_OF_MEMORY), 50);

  const contents = JSON.parse(new TextDecoder().decode(await receive()));
  /** @type {import("gametree/course/page/pyodide.js").Files} */
  const files = {};
  for (const name of contents.names) files[name] = (await receive()).buffer;

  // Requests go through shared memory, so that the worker can sleep until one comes.
  const letter = new Uint8Array(new SharedArrayBuffer(LONGEST_REQUEST));
  const letterLength = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(contents.worker)}`, { type: "module" });
  worker.onmessage = ({ data }) => send(data);
  worker.onerror = () => Deno.exit(1);
  worker.postMessage({ files, letter, length: letterLength }, Object.values(files));
  for (;;) {
    const request = await receive();
    letter.set(request);
    Atomics.store(letterLength, 0, request.length);
    Atomics.notify(letterLength, 0);
  }
}

supervise();

// Python in a Web Worker. It takes one request at a time, and posts news of its loading and then a result.

import parts from "./parts.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const network = fetch.bind(self);

/** A part goes straight into the service worker's copy, so that no host sends it twice. */
async function keep(url, response) {
  const [version] = url.pathname.split("/").slice(-2);
  const cache = await caches.open(`${new URL("..", url)} ${version}`);
  await ((await cache.match(url)) ? response.body.cancel() : cache.put(url, response));
}

/** The parts, unpacked as they arrive. */
function download(...names) {
  const total = names.reduce((sum, name) => sum + parts.sizes[name], 0);
  let loaded = 0;
  const transform = (chunk, onward) => {
    postMessage({ loading: { loaded: (loaded += chunk.length), total } });
    onward.enqueue(chunk);
  };
  return names.map(async (name) => {
    const url = new URL(`${name}.bin`, import.meta.url);
    const response = await network(url);
    if (!response.ok) throw new Error(`${name}.bin: ${response.status}`);
    keep(url, response.clone()).catch(() => {}); // there are no caches without HTTPS
    const counted = response.body.pipeThrough(new TransformStream({ transform }));
    return new Response(counted.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  });
}

/** An archive is a line of JSON that gives each file's name and size, and then the files. */
function install(pyodide, archive) {
  const bytes = new Uint8Array(archive);
  const home = pyodide.runPython("import sys; sys.path[-1]");
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))))) {
    const path = `${home}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes.subarray(at, (at += size)));
  }
  pyodide.runPython("import importlib; importlib.invalidate_caches()");
}

async function start() {
  const [runtime, library, checker] = await Promise.all(download("runtime", "library", "checker"));
  // Pyodide takes its runtime only from `fetch`.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(runtime, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const indexURL = new URL(".", import.meta.url).href;
  const pyodide = await loadPyodide({ indexURL, createPyodideModule, lockFileContents: parts.lock });
  self.fetch = network;
  install(pyodide, checker);
  pyodide.pyimport("logic_aic.web.view");
  return { pyodide, reply: pyodide.pyimport("logic_aic.web.tasks").reply };
}

const started = start();
started.then(
  () => postMessage({ ready: true }),
  (error) => postMessage({ failed: String(error) }),
);

onmessage = async ({ data: { task, body } }) => {
  const { pyodide, reply } = await started;
  try {
    let result = JSON.parse(reply(task, body));
    if (result.lacks) {
      const [archive] = await Promise.all(download(result.lacks));
      install(pyodide, archive);
      postMessage({ ready: true });
      result = JSON.parse(reply(task, body));
    }
    postMessage({ result });
  } catch (error) {
    postMessage({ failed: String(error) });
  }
};

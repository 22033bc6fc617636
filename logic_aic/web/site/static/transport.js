// How requests reach Python on the static site: a Web Worker, which takes them in turn.

import { keepForOffline, reloadIfOutdated } from "./offline.js";
import { showLoading } from "./status.js";

export const EXAMPLES = new URL("examples.json", import.meta.url);

const MOMENT = 300; // ms
let startUp = 0; // ms that a worker takes to start, once its parts are here
let loadedAt = 0;
let waiting = [];
let running = null;
let worker = null;
let isReady = false;

function start() {
  isReady = false;
  showLoading({ loaded: 0, total: 1 });
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("its script did not load");
  worker.onmessage = ({ data: { loading, ready, result, failed } }) => {
    showLoading(loading);
    if (failed) return fail(failed);
    if (loading) loadedAt = performance.now();
    if (ready) {
      startUp ||= performance.now() - loadedAt;
      isReady = true;
    }
    if (result) {
      running.resolve(result);
      running = null;
      keepForOffline();
    }
    next();
  };
}

function end() {
  worker.terminate();
  worker = running = null;
  showLoading(null);
  reloadIfOutdated();
}

function fail(cause) {
  const what = navigator.onLine ? `The checker stopped (${cause}).` : "A part of the checker is not on this device, which is offline.";
  for (const request of [running, ...waiting]) request?.reject(new Error(what));
  waiting = [];
  end();
}

function next() {
  if (running || !isReady || !waiting.length) return;
  running = waiting.shift();
  worker.postMessage({ task: running.task, body: running.body });
}

/** Python cannot be interrupted here, so work is ended with its worker: at once if the user stops it, and
 * otherwise when it has wasted as much time as a new worker would take. */
function callOff(request, reason) {
  waiting = waiting.filter((other) => other !== request);
  request.reject(new Error("Stopped."));
  setTimeout(() => {
    if (running !== request) return;
    end();
    start();
  }, reason === "stop" ? MOMENT : startUp);
}

/** The task's result. Throws an Error, in words for the user, if there is none. */
export function send(task, fields, signal) {
  return new Promise((resolve, reject) => {
    const request = { task, body: JSON.stringify(fields), resolve, reject };
    signal.addEventListener("abort", () => callOff(request, signal.reason));
    waiting.push(request);
    if (!worker) start();
    next();
  });
}

start();

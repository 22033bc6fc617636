// The copy of the site that the browser keeps, and the news of a newer one.

import { byId, fill, make } from "./dom.js";

const workers = navigator.serviceWorker; // there is none without HTTPS
let isKept = false;
let isOutdated = false;
let hasCopy = Boolean(workers?.controller);

workers?.addEventListener("controllerchange", () => {
  isOutdated = hasCopy;
  hasCopy = true;
  if (!isOutdated) return;
  const reload = make("button", { type: "button", className: "primary filled", onclick: reloadIfOutdated }, "Reload");
  fill(byId("news"), ["There is a new version. ", reload]);
  byId("news").className = "update";
});

/** Called once the parts have arrived, so that the copy is made of the same download. */
export async function keepForOffline() {
  if (isKept || !workers) return;
  isKept = true;
  try {
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    await workers.ready;
    if (!isOutdated) byId("news").textContent = "Works offline. Nothing leaves this device.";
    await registration.update();
  } catch {
    // The browser refuses, or is offline: the page works as before.
  }
}

/** The files of this version are gone by then. The address holds the state, so nothing is lost. */
export function reloadIfOutdated() {
  if (isOutdated) location.reload();
}

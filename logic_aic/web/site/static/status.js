// How far the checker has loaded.

import { byId } from "./dom.js";

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** `loading` has the bytes `loaded` of a `total`, and is null once the checker is up. */
export function showLoading(loading) {
  byId("loading").hidden = !loading;
  document.body.classList.toggle("loading", Boolean(loading));
  if (!loading) return;
  const { loaded, total } = loading;
  const amount = loaded ? `: ${megabytes(loaded)} of ${megabytes(total)} MB` : "";
  byId("loading-text").textContent = `${loaded < total ? `Loading the checker${amount}` : "Starting the checker"}. You can paste meanwhile.`;
  if (loaded < total) byId("loaded").value = loaded / total;
  else byId("loaded").removeAttribute("value");
}

// What leaves the page as text or as a file, and the files that come in.

import { linkTo } from "./address.js";
import { byId, capital, fill, make } from "./dom.js";
import { Newest } from "./server.js";

const DOWNLOADS = {
  picture: ["chain.svg", "image/svg+xml"],
  certificate: ["proof.json", "application/json"],
  lean: ["proof.lean", "text/plain"],
};
const MOST_BYTES = 50_000_000;
const exporting = new Newest();
const verifying = new Newest();

function tell(message, className = "") {
  Object.assign(byId("taken"), { textContent: capital(message), className });
}

/** What was copied is of an earlier state. */
export function forgetCopy() {
  byId("copied").hidden = true;
  tell("");
}

function exported(state, as, use) {
  forgetCopy();
  tell("Working…");
  exporting.ask("page/export", { ...state, as }, ({ text }) => use(text), (why) => tell(why, "error"));
}

async function copy(text) {
  const shown = Object.assign(byId("copied"), { value: text, hidden: false });
  try {
    await navigator.clipboard.writeText(text);
    tell("Copied.");
  } catch {
    shown.focus();
    shown.select();
    tell("The browser did not allow copying. The text is selected below.");
  }
}

function download(text, name, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell(`Downloaded ${name}.`);
}

/** A file's text, whether it was saved as UTF-8, UTF-16 or Windows-1252. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function gridText(grid) {
  const words = grid.split(" ");
  const rows = Array.from({ length: 9 }, (_, row) => words.slice(row * 9, row * 9 + 9));
  const padded = (word, column) => word.padEnd(Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}

function announce(name, className, verdict, ...details) {
  const badge = make("strong", { className: `badge ${className}` }, verdict);
  fill(byId("verified"), [make("p", {}, badge, ` ${name}`), ...details]);
  byId("verified").scrollIntoView({ block: "nearest" });
}

function verify(name, certificate) {
  const verified = ({ proves, derived, assumes, grid, variant }) => {
    const assuming = assumes.length ? " This assumes that the puzzle has one solution." : "";
    const claims = [...proves, ...derived].join(", ") || "nothing new";
    const theorem = `Every solution of this ${variant} grid has ${claims}.${assuming}`;
    announce(name, "valid", "verified", make("p", {}, theorem), make("pre", {}, gridText(grid)));
  };
  fill(byId("verified"), ["Verifying…"]);
  verifying.ask("api/verify", { certificate }, verified, (why) => refuse(name, why));
}

const refuse = (name, why) => announce(name, "invalid", "not verified", make("p", {}, capital(why)));

/** A dropped file that is not JSON is a post, and goes to `open`. */
async function take(file, open) {
  verifying.stop();
  if (file.size > MOST_BYTES) return refuse(file.name, "the file is longer than the limit of 50 MB");
  const text = await textOf(file).catch(() => null);
  if (text === null) return refuse(file.name, "the file cannot be read");
  const isPost = open && !/^\s*\{/.test(text) && !/\.json$/i.test(file.name);
  return isPost ? open(text) : verify(file.name, text);
}

export function offerFiles(currentState, open) {
  byId("copy").addEventListener("click", () => exported(currentState(), byId("notation").value, copy));
  byId("share").addEventListener("click", () =>
    linkTo(currentState()).then(copy, () => tell("The post is too long for a link.", "error")),
  );
  for (const button of document.querySelectorAll("[data-download]")) {
    const kind = button.dataset.download;
    button.addEventListener("click", () => exported(currentState(), kind, (text) => download(text, ...DOWNLOADS[kind])));
  }
  byId("certificate").addEventListener("change", async ({ target }) => {
    if (target.files.length) await take(target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  });
  for (const type of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && event.dataTransfer.files.length) take(event.dataTransfer.files[0], open);
    });
  }
}

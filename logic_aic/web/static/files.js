// What leaves the page as text or as a file, and the files that come in.

import { linkTo } from "./address.js";
import { badge, byId, capital, fill, make, on, prose, say } from "./dom.js";
import { Newest } from "./requests.js";
import { state } from "./state.js";

const DOWNLOADS = {
  picture: ["chain.svg", "image/svg+xml"],
  certificate: ["proof.json", "application/json"],
  lean: ["proof.lean", "text/plain"],
};
const MOST_BYTES = 50_000_000;
const exporting = new Newest();
const verifying = new Newest();

function tell(message, className = "") {
  say("taken", message);
  byId("taken").className = className;
}

/** What was copied is of an earlier state. */
export function forgetCopy() {
  byId("copied").hidden = true;
  tell("");
}

/** Beside another post, "verified" would be taken to be about that. */
export function forgetCertificate() {
  verifying.stop();
  fill(byId("verified"), []);
}

function exported(as, use) {
  forgetCopy();
  tell("Working…");
  exporting.ask("export", { ...state, as }, ({ text }) => use(text), (why) => tell(why, "error"));
}

async function copy(text, remark = "") {
  const shown = Object.assign(byId("copied"), { value: text, hidden: false });
  try {
    await navigator.clipboard.writeText(text);
    tell(`Copied.${remark}`);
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
  fill(byId("verified"), [make("p", {}, badge(className, verdict), ` ${name}`), ...details]);
  byId("verified").scrollIntoView({ block: "nearest" });
}

function verify(name, certificate) {
  const verified = ({ proves, derived, assumes, grid, variant }) => {
    const assuming = assumes.length ? " This assumes that the puzzle has one solution." : "";
    const claims = [...proves, ...derived].join(", ") || "nothing new";
    const theorem = `Every solution of this ${variant} grid has ${claims}.${assuming}`;
    announce(name, "valid", "verified", make("p", {}, theorem), make("pre", { tabIndex: 0 }, gridText(grid)));
  };
  fill(byId("verified"), ["Verifying…"]);
  verifying.ask("verify", { certificate }, verified, (why) => refuse(name, why));
}

const refuse = (name, why, verdict = "not verified") => announce(name, "invalid", verdict, make("p", {}, ...prose(capital(why))));

/** A dropped file replaces the post only if it holds a post, which the pictures and proofs that we write do not. */
function openIfPost(name, text, open) {
  const keep = (why) => refuse(name, `${why}. The post is unchanged.`, "not opened");
  if (/\0|^\s*<(svg|\?xml)|^\s*(-- |\\documentclass)/.test(text)) return keep("this is neither a post nor a certificate");
  const judge = ({ grid, steps }) =>
    grid || steps.some((step) => step.verdict !== "unreadable") ? open(text) : keep("no grid or step can be read in it");
  verifying.ask("view", { post: text }, judge, keep);
}

async function take(file, open) {
  forgetCertificate();
  if (file.size > MOST_BYTES) return refuse(file.name, "the file is longer than the limit of 50 MB");
  const text = await textOf(file).catch(() => null);
  if (text === null) return refuse(file.name, "the file cannot be read");
  const isCertificate = !open || (/^\s*\{/.test(text) && text.includes("logic-aic-proof"));
  return isCertificate ? verify(file.name, text) : openIfPost(file.name, text, open);
}

function share() {
  forgetCopy();
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const remark = isLocal ? " It opens on this computer, or when pasted into this page anywhere else." : "";
  linkTo(state).then((link) => copy(link, remark), () => tell("The post is too long for a link.", "error"));
}

export function offerFiles(open) {
  on("copy", "click", () => exported(byId("notation").value, copy));
  on("share", "click", share);
  for (const button of document.querySelectorAll("[data-download]")) {
    const kind = button.dataset.download;
    button.addEventListener("click", () => exported(kind, (text) => download(text, ...DOWNLOADS[kind])));
  }
  on("certificate", "change", async ({ target }) => {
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

// The links of the step in view. Each is lit at once in the box, the chain, the list and the picture.

import { byId, fill, make, prose } from "./dom.js";
import { box, pieceAt, pieceAtCaret, reveal } from "./editor.js";

const picture = byId("picture");
let links = [];
let chosen = null; // by a key or a click; it is lit again when the pointer leaves another
let lit = null;
let leave = () => false;

/** Pointing at a sign means its link. Pointing at a node means the link that leaves it. */
export const linkMarks = (step) =>
  (step?.links ?? []).flatMap((link, index) => [
    { span: link.sign, link: index, rank: link.implied ? 1 : 0 },
    ...link.nodes.map((span, at) => ({ span, link: index, rank: 2 + at })),
  ]);

const told = (link) => [
  make("span", {}, `${link.sentence}${link.implied ? " (implied)" : ""}`),
  " ",
  make("span", { className: link.holds === false ? "why error" : "why" }, ...prose(link.reason)),
];

export function showLinks(step) {
  links = step?.links ?? [];
  const items = links.map((link, index) => {
    const button = make("button", { type: "button", tabIndex: index ? -1 : 0 }, ...told(link));
    button.dataset.links = index;
    return make("li", {}, button);
  });
  fill(byId("links"), items);
  byId("walking").hidden = !links.length;
  chosen = null;
  lit = undefined;
  light(null);
}

function light(index) {
  if (index === lit) return;
  const link = links[(lit = index)];
  for (const element of document.querySelectorAll(".lit")) element.classList.remove("lit");
  picture.classList.toggle("has-lit", Boolean(link));
  const hint = make("span", { className: "why" }, "Point at a link, or step through with the arrows.");
  fill(byId("reason"), link ? told(link) : [hint]);
  if (!link) return;
  const names = link.candidates.map((name) => `[data-candidate="${name}"]`);
  const selector = [`[data-links~="${index}"]`, `[data-link="${index}"]`, ...names].join();
  for (const element of document.querySelectorAll(selector)) element.classList.add("lit");
}

function linkOf(element) {
  const holder = element?.closest("[data-links], [data-link], [data-candidate]");
  if (!holder) return null;
  const { links: several, link, candidate } = holder.dataset;
  const index = candidate ? links.findIndex((one) => one.candidates.includes(candidate)) : parseInt(several ?? link);
  return index < 0 ? null : index;
}

function choose(index) {
  light((chosen = index));
}

/** `turn` gets 1 or -1 when the walk passes an end of the step, and tells whether it went to another step. */
export function whenWalkedOff(turn) {
  leave = turn;
}

/** Whether the candidate is part of the step in view. */
export const isNode = (candidate) => links.some((link) => link.candidates.includes(candidate));

function walk(by) {
  const isAtEnd = !links.length || chosen === (by > 0 ? links.length - 1 : 0);
  if ((isAtEnd && leave(by)) || !links.length) return;
  choose(chosen === null ? (by > 0 ? 0 : links.length - 1) : (chosen + by + links.length) % links.length);
  reveal(".lit");
  if (byId("links").contains(document.activeElement)) byId("links").querySelector(".lit").focus();
}

const under = (event) => (event.target === box ? pieceAt(event) : event.target);

document.addEventListener("mousemove", (event) => light(linkOf(under(event)) ?? chosen));
document.addEventListener("click", (event) => {
  const index = linkOf(under(event));
  if (index !== null || event.target === box || picture.contains(event.target)) choose(index);
});
byId("links").addEventListener("focusin", (event) => choose(linkOf(event.target)));
byId("previous-link").addEventListener("click", () => walk(-1));
byId("next-link").addEventListener("click", () => walk(1));
box.addEventListener("keyup", (event) => event.key.startsWith("Arrow") && choose(linkOf(pieceAtCaret())));

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && event.target === box) picture.focus({ preventScroll: true });
  if (event.target.matches("textarea") || event.altKey || event.ctrlKey || event.metaKey) return;
  const upAndDown = event.target.closest("#picture, #links") ? { ArrowUp: -1, ArrowDown: 1 } : {};
  const by = { ArrowLeft: -1, ArrowRight: 1, ...upAndDown }[event.key];
  if (event.key === "Escape") choose(null);
  if (by) {
    event.preventDefault();
    walk(by);
  }
});

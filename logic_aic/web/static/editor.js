// The box that holds the post, and the list of its problems.

import { byId, fill, make, marked, prose } from "./dom.js";
import { change, state } from "./state.js";

export const box = byId("post");
const mirror = byId("mirror");
const GRID_LINE = /^[ .*+:|'-]*[+|.*:'][-+.*:']{20,130} *$|^[ |]*(?:[^\s|=]{1,14}[ |]{1,14}){8}[^\s|=]{1,14}[ |]*$/gm;

export function underline(marks = []) {
  // Chains wrap, but the rows of a grid must not.
  const rows = (box.value.slice(0, 20_000).match(GRID_LINE) ?? []).filter((line) => !/[a-z]{3}/i.test(line));
  const widest = Math.max(0, ...rows.map((line) => line.length));
  byId("layers").style.minWidth = `calc(${widest}ch + 1.4rem)`;
  fill(mirror, [...marked(`${box.value}\n`, marks), make("span", { className: "end" })]);
}

export const caretLine = () => box.value.slice(0, box.selectionStart).split("\n").length;

/** The marked piece of text that lies under the pointer. */
export const pieceAt = ({ clientX, clientY }) =>
  document.elementsFromPoint(clientX, clientY).find((element) => element.parentElement === mirror);

export function pieceAtCaret() {
  let end = 0;
  return [...mirror.children].find((piece) => (end += piece.textContent.length) > box.selectionStart);
}

/** Scroll the box, but not the page, to the first piece that matches. */
export function reveal(selector) {
  const piece = mirror.querySelector(selector);
  const frame = byId("editor");
  if (!piece) return;
  const [top, left] = [piece.offsetTop - frame.scrollTop, piece.offsetLeft - frame.scrollLeft];
  if (top < 0 || top > frame.clientHeight - 20) frame.scrollTop += top - frame.clientHeight / 2;
  if (left < 0 || left > frame.clientWidth - 20) frame.scrollLeft += left - frame.clientWidth / 2;
}

/** Where two texts differ, in whole words: the start, and the end in each. */
function difference(old, mended) {
  const shorter = Math.min(old.length, mended.length);
  let [start, tail] = [0, 0];
  while (start < shorter && old[start] === mended[start]) start++;
  while (tail < shorter - start && old.at(-1 - tail) === mended.at(-1 - tail)) tail++;
  while (start > 0 && /\S/.test(old[start - 1])) start--;
  while (tail > 0 && /\S/.test(old.at(-tail))) tail--;
  return [start, old.length - tail, mended.length - tail];
}

/** Put a text into the box, with the caret after what has changed. */
export function showPost(text) {
  if (box.value === text) return;
  const [, , end] = difference(box.value, text);
  box.value = text;
  if (document.activeElement === box) box.setSelectionRange(end, end);
}

/** The button is gone once it has worked, so the keyboard goes on from the picture. */
function actionButton(fields, ...label) {
  const { post } = state;
  const onclick = () => {
    if (state.post === post) change(fields);
    byId("picture").focus({ preventScroll: true });
  };
  return make("button", { type: "button", className: "primary", onclick }, ...label);
}

function editButton(label, mended) {
  const [start, end, newEnd] = difference(state.post, mended);
  const [old, fresh] = [state.post.slice(start, end), mended.slice(start, newEnd)].map((text) => text.trim());
  const code = (text) => make("code", {}, text.length > 160 ? `${text.slice(0, 160)}…` : text);
  const both = old.length < 30 ? [code(old), " → ", code(fresh)] : ["write ", code(fresh)];
  const edit = old && fresh ? both : [old ? "remove " : "add ", code(old || fresh)];
  return actionButton({ post: mended }, label, ...edit);
}

function placeButton({ line, column, span }) {
  const onclick = () => {
    box.setSelectionRange(...span);
    box.focus({ preventScroll: true });
    reveal(`[data-at="${span[0]}"]`);
  };
  const text = state.post.slice(...span).split("\n")[0];
  const shown = make("code", {}, text.length > 40 ? `${text.slice(0, 40)}…` : text);
  return make("button", { type: "button", onclick }, `Line ${line}, column ${column}: `, shown);
}

export function listProblems(problems, more = 0) {
  const items = problems.map((problem) =>
    make(
      "li",
      { className: problem.severity },
      make("p", {}, make("strong", {}, `${problem.severity}: `), ...prose(problem.message)),
      ...problem.help.map((help) => make("p", { className: "help" }, "Help: ", ...prose(help))),
      problem.variant ? actionButton({ variant: problem.variant.name, step: null }, `Check as ${problem.variant.title}`) : "",
      ...problem.fixes.map((mended) => editButton("Fix: ", mended)),
      ...problem.other_chains.map((other) => editButton("Another chain: ", other)),
      problem.line ? placeButton(problem) : "",
    ),
  );
  fill(byId("problems"), more ? [...items, make("li", { className: "note" }, `… and ${more} more`)] : items);
}

// Playing on: hints, found and built chains, adding them to the post, and whole solutions.

import { whenPicked } from "./board.js";
import { badge, byId, fill, on, say } from "./dom.js";
import { isNode } from "./links.js";
import { Newest } from "./requests.js";
import { NO_DRAFT, NO_OFFER, canGoBack, canGoForward, change, goBack, goForward, state } from "./state.js";

const adding = new Newest();
const solving = new Newest();
let view = null;
let searching = null; // the request for a solution

export function showHistory() {
  byId("back").disabled = !canGoBack();
  byId("forward").hidden = !canGoForward();
  if (state.build) byId("mode-build").checked = true;
  byId("grouping").hidden = !byId("mode-build").checked;
  byId("moves").hidden = !view?.grid && !state.build && !canGoBack() && !canGoForward();
}

/** `shown` is null if the checker gave no answer. */
export function showPlay(shown) {
  view = shown;
  const { draft, step, grid } = view ?? {};
  const label = draft && step ? "Add to the post" : draft?.has_answer ? "Show the step" : "Hint for the next step";
  const isOver = view?.is_solved && !draft?.text;
  Object.assign(byId("advance"), { textContent: label, hidden: !grid, ariaDisabled: Boolean(isOver) });
  byId("singles").hidden = !draft?.has_singles;
  byId("discard").hidden = !draft && !state.build;
  byId("playing").hidden = byId("position").hidden = !grid;
  say("note", draft?.note ?? (isOver ? "The puzzle is solved." : ""));
  fill(byId("draft-status"), draft && step ? [badge(step.verdict), ` ${step.heading}`] : []);
  showHistory();
}

/** Work for an earlier post must not land in this one. */
export function dropWork() {
  adding.stop();
  endSearch("");
}

function add(fields) {
  const use = ({ text, step }) => change({ post: text, step, ...NO_DRAFT });
  adding.ask("export", { ...state, ...fields, as: "post" }, use, (why) => say("note", why));
}

function advance() {
  if (view.draft && view.step) return add({});
  if (!view.is_solved) change({ ...NO_DRAFT, next: view.draft?.has_answer ? "step" : "hint" });
}

function endSearch(message) {
  solving.stop();
  byId("solving").hidden = true;
  say("search", message);
}

/** The checker searches for a moment at a time, so the page stays usable and there is nothing to interrupt. */
function search(fields) {
  const hear = ({ is_done, message, text, step }) => {
    if (text) change({ post: text, step, ...NO_DRAFT });
    if (is_done) return endSearch(message);
    say("search", message);
    solving.ask("solve", fields, hear, endSearch);
  };
  searching = fields;
  byId("solving").hidden = false;
  byId("settle").hidden = !fields.fewest;
  hear({ message: "Searching…" });
}

const solve = (fewest) => search({ post: state.post, variant: state.variant, fewest, run: String(Math.random()) });

function extended(candidate, joins) {
  if (!state.build) return candidate;
  if (state.build.endsWith(candidate)) return state.build.slice(0, -candidate.length - 1) || null;
  return `${state.build}${joins ? "." : "-"}${candidate}`;
}

function pick(candidate, isShifted) {
  if (byId("mode-build").checked) {
    return change({ ...NO_OFFER, build: extended(candidate, isShifted || byId("group").checked) });
  }
  if (view?.draft && isNode(candidate)) return; // the click lights its link, and the chain stays
  change({ ...NO_DRAFT, find: state.find === candidate ? null : candidate });
}

/** A button that goes away leaves the keyboard on the one that stays. */
function onMove(id, act) {
  on(id, "click", () => {
    act();
    if (id !== "back" || !canGoBack()) byId("advance").focus({ preventScroll: true });
  });
}

whenPicked(pick);
on("advance", "click", advance);
onMove("singles", () => add({ ...NO_DRAFT, next: "singles" }));
onMove("discard", () => change(NO_DRAFT));
onMove("back", goBack);
onMove("forward", goForward);
on("modes", "change", () => change(NO_DRAFT));
on("solve", "click", () => solve(false));
on("fewest", "click", () => solve(true));
on("settle", "click", () => search({ ...searching, enough: true }));
on("cancel", "click", () => endSearch("Cancelled."));

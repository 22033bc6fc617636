// The page is a function of its state: each change goes to the address and to the server, which says what to show.

import * as address from "./address.js";
import { showPicture, whenPicked } from "./board.js";
import { byId, capital, fill, make, marked } from "./dom.js";
import { box, caretLine, listProblems, reveal, rewrite, underline } from "./editor.js";
import { forgetCopy, offerFiles } from "./files.js";
import { linkMarks, showLinks } from "./links.js";
import { Newest } from "./server.js";

const TYPING_PAUSE = 200; // ms
const PATIENCE = 600;
const NO_DRAFT = { find: null, build: null };
const viewing = new Newest();
let state = address.blank();
let view = null;
let pause, patience;

function change(fields, { isNew = false, isTyped = false } = {}) {
  state = { ...state, ...fields };
  address.save(state, isNew);
  refresh(isTyped);
}

function settle() {
  viewing.stop();
  clearTimeout(pause);
  clearTimeout(patience);
  byId("stop").hidden = true;
  document.body.classList.remove("waiting");
  byId("looking").ariaBusy = false;
}

function refresh(isTyped = false) {
  settle();
  forgetCopy();
  byId("looking").ariaBusy = true;
  const fields = { ...state, spoil: byId("spoil").checked, line: isTyped ? caretLine() : null };
  const ask = () => {
    viewing.ask("page/view", fields, (result) => show(result, isTyped), fail);
    patience = setTimeout(() => {
      tell(null, "Checking…");
      byId("stop").hidden = false;
      document.body.classList.add("waiting");
    }, PATIENCE);
  };
  pause = setTimeout(ask, isTyped ? TYPING_PAUSE : 0);
}

function tell(verdict, summary) {
  const badge = byId("verdict");
  if (badge.textContent === (verdict ?? "") && byId("summary").textContent === summary) return; // not read out again
  Object.assign(badge, { textContent: verdict ?? "", className: `badge ${verdict ?? ""}`, hidden: !verdict });
  byId("summary").textContent = summary;
}

/** There is no answer, so nothing of an earlier one may stay to be taken for it. */
function fail(why) {
  settle();
  view = null;
  tell(null, capital(why));
  underline();
  listProblems([]);
  showLinks(null);
  for (const id of ["picture", "note"]) byId(id).replaceChildren();
  for (const id of ["paging", "picking", "reading"]) byId(id).hidden = true;
}

function show(result, isTyped) {
  settle();
  view = result;
  const isEmpty = !state.post.trim();
  const problems = isEmpty ? [] : view.problems;
  const marks = problems.map(({ span, severity }) => ({ span, tone: severity }));
  tell(isEmpty ? null : view.verdict, view.summary);
  underline(view.draft ? marks : [...marks, ...linkMarks(view.step)]);
  listProblems(problems, view.more_problems);
  showSteps();
  showPicture(view.picture, view.grid);
  showChain();
  showLinks(view.step);
  byId("solution").textContent = view.solution;
  if (!isTyped) reveal("[data-links]");
  if (state.step !== view.number && (view.number > 1 || state.step)) {
    state.step = view.number;
    address.save(state);
  }
}

function showSteps() {
  const label = ({ verdict, heading }, at) => `Step ${at + 1}${verdict === "valid" ? "" : `, ${verdict}`}: ${heading}`;
  const labels = [...view.steps.map(label), ...(view.has_last_grid ? ["The grid after the last step"] : [])];
  fill(byId("steps"), labels.map((text, at) => new Option(text, at + 1)));
  byId("steps").value = view.number;
  byId("paging").hidden = labels.length < 2;
}

function showChain() {
  const { step, draft } = view;
  byId("reading").hidden = !draft?.text && !step?.links.length && !step?.conclusions.length;
  byId("chain-heading").textContent = !draft ? "Link by link" : state.build ? "Your chain" : "The chain found";
  const badge = step && make("strong", { className: `badge ${step.verdict}` }, step.verdict);
  fill(byId("draft-status"), draft && step ? [badge, ` ${step.heading}`] : []);
  byId("note").textContent = draft?.note ?? "";
  const failing = (step?.links ?? []).filter((link) => link.holds === false);
  const marks = [...linkMarks(step), ...failing.map((link) => ({ span: link.sign, tone: "error" }))];
  fill(byId("chain"), draft ? marked(draft.text, marks) : step ? marked(state.post, marks, ...step.span) : []);
  byId("drafting").hidden = !draft;
  byId("keep").hidden = !step;
  byId("undo").hidden = !state.build;
  byId("conclusions").textContent = step?.conclusions.join(" ") ?? "";
}

/** Put a state into the controls. */
function adopt(fresh) {
  box.value = fresh.post;
  state = { ...fresh, post: box.value }; // the box has made its line ends plain
  byId("variant").value = state.variant;
  byId(state.build ? "mode-build" : "mode-find").checked = true;
  byId("grouping").hidden = !state.build;
  byId("spoil").checked = false;
  underline();
}

function open(post, variant = state.variant) {
  adopt({ ...address.blank(), post, variant });
  change({}, { isNew: true });
}

async function openAddress(rescued) {
  try {
    adopt(rescued ?? (await address.load()));
  } catch (refusal) {
    adopt(address.blank());
    return fail(refusal.message);
  }
  if (rescued) address.save(state);
  refresh();
}

function goToStep(step) {
  if (step >= 1 && step <= byId("steps").length) change({ step, ...NO_DRAFT });
}

function undo() {
  change({ build: state.build.replace(/[-.]?[^-.]*$/, "") || null });
}

function pick(candidate, isShifted) {
  const step = view?.number ?? null;
  if (byId("mode-find").checked) return change({ step, build: null, find: state.find === candidate ? null : candidate });
  const last = state.build?.split(/[-.]/).at(-1);
  if (last === candidate) return undo();
  const joins = (isShifted || byId("group").checked) && last?.[0] === candidate[0];
  byId("group").checked = false;
  change({ step, find: null, build: last ? `${state.build}${joins ? "." : "-"}${candidate}` : candidate });
}

function keep() {
  const add = ({ text }) => {
    rewrite(text);
    change({ step: view.steps.length + 1 });
  };
  viewing.ask("page/export", { ...state, as: "post" }, add, fail);
}

const on = (id, type, handle) => byId(id).addEventListener(type, handle);

on("post", "input", () => {
  underline();
  change({ post: box.value, step: null, ...NO_DRAFT }, { isTyped: true });
});
on("post", "paste", () => (byId("spoil").checked = false)); // it may be another puzzle
on("post", "click", () => {
  const caret = box.selectionStart;
  const step = 1 + (view?.steps.findIndex(({ span }) => span[0] <= caret && caret <= span[1]) ?? -1);
  if (step !== view?.number && !view?.draft && byId("looking").ariaBusy !== "true") goToStep(step);
});
on("variant", "change", ({ target }) => change({ variant: target.value, ...NO_DRAFT }));
on("spoil", "change", () => refresh());
on("stop", "click", () => fail("Stopped. Change the post to check it again."));
on("steps", "change", ({ target }) => goToStep(Number(target.value)));
on("previous-step", "click", () => goToStep((state.step ?? 1) - 1));
on("next-step", "click", () => goToStep((state.step ?? 1) + 1));
on("keep", "click", keep);
on("undo", "click", () => {
  undo();
  if (!state.build) byId("picture").focus({ preventScroll: true });
});
on("discard", "click", () => {
  change(NO_DRAFT);
  byId("picture").focus({ preventScroll: true });
});
for (const id of ["mode-find", "mode-build"]) {
  on(id, "change", () => {
    byId("grouping").hidden = id !== "mode-build";
    if (state.find || state.build) change(NO_DRAFT);
  });
}
addEventListener("hashchange", () => openAddress(null));
whenPicked(pick);
offerFiles(() => state, open);
openAddress(address.rescued());

const examples = await (await fetch("page/examples")).json();
byId("examples").append(...examples.map(({ title }) => new Option(title)));
on("examples", "change", ({ target }) => {
  const example = examples[target.selectedIndex - 1];
  if (example) open(example.post, example.variant);
});
on("post", "input", () => (byId("examples").value = ""));

// The page is a function of its state: each change goes to the address and to the checker, which says what to show.

import * as address from "./address.js";
import { showPicture } from "./board.js";
import { byId, fill, make, marked, on, prose, say } from "./dom.js";
import { box, caretLine, listProblems, reveal, showPost, underline } from "./editor.js";
import { forgetCertificate, forgetCopy, offerFiles } from "./files.js";
import { linkMarks, showLinks, whenWalkedOff } from "./links.js";
import { dropWork, showHistory, showPlay } from "./play.js";
import { Newest } from "./requests.js";
import { showVariant } from "./rules.js";
import { NO_DRAFT, NO_OFFER, change, goBack, goForward, settleOn, state, whenChanged } from "./state.js";
import { EXAMPLES } from "./transport.js";

const TYPING_PAUSE = 200; // ms
const PATIENCE = 600;
const viewing = new Newest();
let view = null;
let pause, patience;

function settle(reason) {
  viewing.stop(reason);
  clearTimeout(pause);
  clearTimeout(patience);
  byId("stop").hidden = byId("retry").hidden = true;
  document.body.classList.remove("waiting");
  byId("looking").ariaBusy = false;
}

function refresh(isTyped = false) {
  settle();
  forgetCopy();
  byId("looking").ariaBusy = true;
  const ticks = { spoil: byId("spoil").checked, houses: byId("houses").checked };
  const fields = { ...state, ...ticks, line: isTyped ? caretLine() : null };
  const ask = () => {
    viewing.ask("view", fields, (result) => show(result, isTyped), fail);
    if (!state.post) return;
    patience = setTimeout(() => {
      tell(null, "Checking…");
      byId("stop").hidden = false;
      document.body.classList.add("waiting");
    }, PATIENCE);
  };
  pause = setTimeout(ask, isTyped ? TYPING_PAUSE : 0);
}

function tell(verdict, summary) {
  const mark = byId("verdict");
  if (mark.textContent !== (verdict ?? "")) mark.textContent = verdict ?? "";
  Object.assign(mark, { className: `badge ${verdict ?? ""}`, hidden: !verdict });
  say("summary", summary);
}

/** There is no answer, so nothing of an earlier one may stay to be taken for it. */
function fail(why, canRetry = true) {
  settle();
  view = null;
  tell(null, why);
  byId("retry").hidden = !canRetry;
  underline();
  listProblems([]);
  showLinks(null);
  showPlay(null);
  byId("picture").replaceChildren();
  for (const id of ["paging", "picking", "reading"]) byId(id).hidden = true;
}

function show(result, isTyped) {
  settle();
  view = result;
  const isEmpty = !state.post.trim();
  const problems = isEmpty ? [] : view.problems;
  const marks = problems.map(({ span, severity }) => ({ span, tone: severity }));
  tell(isEmpty ? null : view.verdict, isEmpty ? "" : view.summary);
  const posted = !view.draft && view.step;
  underline(posted ? [...marks, { span: posted.span, tone: "here" }, ...linkMarks(posted)] : marks);
  listProblems(problems, view.more_problems);
  showVariant(state.variant ?? view.variant);
  showSteps();
  showPicture(view.picture, view.grid);
  showChain(marks);
  showLinks(view.step);
  showPlay(view);
  byId("solution").textContent = view.solution;
  byId("scattered").hidden = !view.has_scattered_houses;
  Object.assign(byId("pad"), { href: view.sudokupad ?? "", hidden: !view.sudokupad });
  if (!isTyped) reveal(posted ? ".here" : view.steps.length ? ".end" : "span");
  settleOn(view.number);
}

function showSteps() {
  const label = ({ verdict, heading }, at) => `Step ${at + 1}${verdict === "valid" ? "" : `, ${verdict}`}: ${heading}`;
  const last = view.steps.length ? "The grid after the last step" : "The grid as given";
  const labels = [...view.steps.map(label), ...(view.has_last_grid ? [last] : [])];
  fill(byId("steps"), labels.map((text, at) => new Option(text, at + 1)));
  byId("steps").value = view.number;
  byId("paging").hidden = !labels.length;
  byId("previous-step").ariaDisabled = view.number === 1;
  byId("next-step").ariaDisabled = view.number === labels.length;
}

function showChain(problemMarks) {
  const { step, draft } = view;
  byId("reading").hidden = !draft?.text && !step;
  const drafted = state.build ? "Your chain" : state.find ? "The chain found" : "The next step";
  byId("chain-heading").textContent = draft ? drafted : step?.links.length ? "Link by link" : "The step";
  const failing = (step?.links ?? []).filter((link) => link.holds === false);
  const marks = [...linkMarks(step), ...failing.map((link) => ({ span: link.sign, tone: "error" }))];
  const posted = () => marked(state.post, [...marks, ...problemMarks], ...step.span);
  fill(byId("chain"), draft ? marked(draft.text, marks) : step ? posted() : []);
  fill(byId("understood"), step?.understood ? ["Read as ", make("code", {}, step.understood)] : []);
  fill(byId("pattern"), (step?.pattern ?? []).map((sentence) => make("p", {}, ...prose(sentence))));
  say("conclusions", step?.conclusions.join(" ") ?? "");
}

whenChanged((before, { isTyped, isNew }) => {
  showPost(state.post);
  if (state.variant !== before.variant) showVariant(state.variant);
  if (state.post !== before.post || state.variant !== before.variant) {
    underline();
    forgetCertificate();
    dropWork();
    byId("examples").value = "";
  }
  if (isNew) byId("spoil").checked = false; // it may be another puzzle
  showHistory();
  refresh(isTyped);
});

function open(post, variant = state.variant) {
  byId("mode-find").checked = true;
  change({ ...address.blank(), post: post.replace(/\r\n?/g, "\n"), variant }, { isNew: true });
}

async function openLink(fragment, how) {
  settle(); // an answer about the old post would be saved over the link
  try {
    change(await address.load(fragment), { isNew: true, ...how });
  } catch (refusal) {
    fail(refusal.message, false);
  }
}

function goToStep(step) {
  const exists = step >= 1 && step <= byId("steps").length;
  if (exists) change({ step, ...NO_DRAFT });
  return exists;
}

on("post", "input", ({ inputType }) => {
  // What is pasted opens on its first wrong step, and what is typed on the step under the caret.
  if (inputType?.startsWith("insertFrom")) return change({ post: box.value, step: null, ...NO_DRAFT }, { isNew: true });
  change({ post: box.value, step: state.build && state.step, ...NO_OFFER }, { isTyped: true });
});
on("post", "paste", (event) => {
  const fragment = address.fragmentIn(event.clipboardData.getData("text"));
  if (!fragment) return;
  event.preventDefault();
  openLink(fragment);
});
on("post", "click", () => {
  const caret = box.selectionStart;
  const step = 1 + (view?.steps.findIndex(({ span }) => span[0] <= caret && caret <= span[1]) ?? -1);
  if (step !== view?.number && !view?.draft && byId("looking").ariaBusy !== "true") goToStep(step);
});
on("post", "beforeinput", (event) => {
  const travel = { historyUndo: goBack, historyRedo: goForward }[event.inputType];
  if (!travel) return;
  event.preventDefault();
  travel();
});
document.addEventListener("keydown", (event) => {
  const travel = { z: event.shiftKey ? goForward : goBack, y: goForward }[event.key.toLowerCase()];
  if (!travel || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  travel();
});
for (const id of ["spoil", "houses"]) on(id, "change", () => refresh());
on("retry", "click", () => refresh());
on("stop", "click", () => {
  settle("stop");
  fail("Stopped.");
});
on("steps", "change", ({ target }) => goToStep(Number(target.value)));
on("previous-step", "click", () => goToStep((state.step ?? 1) - 1));
on("next-step", "click", () => goToStep((state.step ?? 1) + 1));
whenWalkedOff((by) => !view?.draft && view?.steps.length > 1 && goToStep(state.step + by));
addEventListener("popstate", () => openLink(location.hash, { isAddressed: true }));
offerFiles(open);

const left = address.rescued();
if (left) change(left);
else if (box.value && !location.hash) open(box.value); // typed before this script arrived
else openLink(location.hash, { isAddressed: true });

const examples = await (await fetch(EXAMPLES)).json();
byId("examples").append(...examples.map(({ title }) => new Option(title)));
on("examples", "change", ({ target }) => {
  const at = target.selectedIndex;
  if (at) open(examples[at - 1].post, examples[at - 1].variant);
  target.selectedIndex = at;
});

// The state of the page, and its past. Back, Forward and the undo keys all walk this one history, whose
// entries are whole states, so no undoing can mix two posts.

import * as address from "./address.js";

export const NO_OFFER = { find: null, next: null };
export const NO_DRAFT = { ...NO_OFFER, build: null };
const WORK = ["post", "variant", "build"]; // what the user would miss
const BURST = 1000; // ms within which keystrokes are one entry
const MOST_ENTRIES = 500;

export let state = address.blank();
const past = [];
let future = [];
let typedAt = -Infinity;
let listener;

export const canGoBack = () => past.length > 0;
export const canGoForward = () => future.length > 0;

/** `notify` gets the state before, and how the change was made. */
export function whenChanged(notify) {
  listener = notify;
}

function become(fresh, how) {
  const before = state;
  state = fresh;
  if (!how.isAddressed) address.save(state, how.isNew);
  listener(before, how);
}

/** `how.isTyped`: by a key. `how.isNew`: it is another post. `how.isAddressed`: the address holds it already. */
export function change(fields, how = {}) {
  const fresh = { ...state, ...fields };
  if (WORK.some((name) => fresh[name] !== state[name])) {
    const goesOn = how.isTyped && performance.now() - typedAt < BURST;
    if (!goesOn && state.post) past.push({ ...state, ...NO_OFFER });
    past.splice(0, past.length - MOST_ENTRIES);
    future = [];
    typedAt = how.isTyped ? performance.now() : -Infinity;
  }
  become(fresh, how);
}

/** The checker has chosen the step in view, which the address must hold too. */
export function settleOn(step) {
  if (state.step === step || !state.post) return;
  state = { ...state, step };
  address.save(state);
}

function travel(from, to) {
  if (!from.length) return;
  to.push({ ...state, ...NO_OFFER });
  typedAt = -Infinity;
  become(from.pop(), {});
}

export const goBack = () => travel(past, future);
export const goForward = () => travel(future, past);

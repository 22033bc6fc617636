// Choosing the variant: one of the usual ones, or any houses together.

import { byId, on } from "./dom.js";
import { change } from "./state.js";

const menu = byId("variant");
const regions = byId("regions");
const ticks = [...byId("rules").querySelectorAll("input")];

function ticked() {
  const numbers = regions.value.replace(/[\s,|+-]/g, "");
  const names = ticks.filter((tick) => tick.checked).map((tick) => tick.value);
  return [...names, ...(numbers ? [`jigsaw:${numbers}`] : [])].join() || null;
}

/** `name` is as `--variant` takes it, or null for classic. */
export function showVariant(name) {
  if (menu.value === "other" && name === ticked()) return; // the user is still filling it in
  const parts = name?.split(",") ?? [];
  for (const tick of ticks) tick.checked = parts.includes(tick.value);
  const numbers = parts.find((part) => part.startsWith("jigsaw:"))?.slice(7) ?? "";
  regions.value = numbers.replace(/.{9}(?=.)/g, "$& ");
  menu.value = [...menu.options].some((option) => option.value === (name ?? "")) ? (name ?? "") : "other";
  byId("rules").hidden = menu.value !== "other";
}

on("variant", "change", () => {
  byId("rules").hidden = menu.value !== "other";
  if (menu.value !== "other") change({ variant: menu.value || null });
});
on("rules", "input", ({ target }) => change({ variant: ticked() }, { isTyped: target === regions }));

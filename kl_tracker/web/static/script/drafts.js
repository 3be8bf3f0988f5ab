// Brings back what was typed or ticked but not yet sent, after a reload, Back or a change from elsewhere.

import { all, kept, on } from "./dom.js";
import { here } from "./host.js";
import { onEachScreen, plain } from "./screen.js";

const FIELDS = "input:not([type=hidden], [type=file]), textarea, select";
const keyOf = (form) => `draft ${plain()} ${form.getAttribute("id")}`;
const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const nameOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);

export function forget(form) {
  kept.set(keyOf(form), null);
}

/** Forgets the drafts of every question of the procedure that is on the screen. */
export function forgetProcedure() {
  kept.removeAll(`draft ${here().pathname}?`);
}

// Only the fields that the player has touched are kept, so the others follow the campaign.
on("input", "form[method=post][id]:not([data-ticks])", (form, { target }) => {
  if (!target.name || !target.matches(FIELDS)) return;
  const draft = kept.get(keyOf(form)) ?? {};
  for (const field of all(FIELDS, form).filter((one) => one.name === target.name)) {
    draft[nameOf(field)] = isTick(field) ? field.checked : field.value;
  }
  kept.set(keyOf(form), draft);
});

onEachScreen(() => {
  for (const form of all("form[method=post][id]")) {
    const draft = kept.get(keyOf(form)) ?? {};
    for (const field of all(FIELDS, form).filter((one) => nameOf(one) in draft)) {
      field[isTick(field) ? "checked" : "value"] = draft[nameOf(field)];
      field.closest("details")?.setAttribute("open", "");
    }
  }
});

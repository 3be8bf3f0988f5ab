// Brings back what was typed or ticked but not yet sent, after a reload, Back or a change from elsewhere.

import { all, tabStorage, on } from "./dom.js";
import { here } from "./host.js";
import { onEachScreen, addressWithoutNotice } from "./screen.js";

const FIELDS = "input:not([type=hidden], [type=file]), textarea, select";
const draftKey = (form) => `draft ${addressWithoutNotice()} ${form.getAttribute("id")}`;
const isCheckable = (field) => field.type === "checkbox" || field.type === "radio";
const fieldKey = (field) => (isCheckable(field) ? `${field.name}=${field.value}` : field.name);

export function forgetDraft(form) {
  tabStorage.set(draftKey(form), null);
}

/** Forgets the drafts of every question of the procedure that is on the screen. */
export function forgetProcedureDrafts() {
  tabStorage.removeAll(`draft ${here().pathname}?`);
}

// Only the fields that the player has touched are kept, so the others follow the campaign.
on("input", "form[method=post][id]:not([data-ticks])", (form, { target }) => {
  if (!target.name || !target.matches(FIELDS)) return;
  const draft = tabStorage.get(draftKey(form)) ?? {};
  for (const field of all(FIELDS, form).filter((other) => other.name === target.name)) {
    draft[fieldKey(field)] = isCheckable(field) ? field.checked : field.value;
  }
  tabStorage.set(draftKey(form), draft);
});

onEachScreen(() => {
  for (const form of all("form[method=post][id]")) {
    const draft = tabStorage.get(draftKey(form)) ?? {};
    for (const field of all(FIELDS, form).filter((other) => fieldKey(other) in draft)) {
      field[isCheckable(field) ? "checked" : "value"] = draft[fieldKey(field)];
      field.closest("details")?.setAttribute("open", "");
    }
  }
});

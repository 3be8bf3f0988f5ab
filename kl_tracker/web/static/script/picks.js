// Updates a question with checkboxes as cards are ticked: the count, the cost, and the picture of the slots.
//
// At card 159 a card takes slots (routes, seats or crate places), and its weight says how many.

import { all, on } from "./dom.js";
import { request } from "./host.js";
import { onEachScreen } from "./screen.js";

const weightOf = (checkbox) => Number(checkbox.dataset.weight);

function update(form) {
  const checkboxes = all("[data-weight]", form);
  // The heaviest come first, so that a card that takes a whole route is drawn in one.
  const picked = checkboxes.filter((checkbox) => checkbox.checked).sort((a, b) => weightOf(b) - weightOf(a));
  const taken = picked.flatMap((checkbox) => Array(weightOf(checkbox)).fill(checkbox));
  const [least, most] = [Number(form.dataset.least), Number(form.dataset.most)];
  for (const checkbox of checkboxes) checkbox.disabled = !checkbox.checked && taken.length + weightOf(checkbox) > most;
  all(".slot").forEach((slot, index) => {
    slot.classList.toggle("full", index < taken.length);
    slot.querySelector("b").textContent = taken[index]?.dataset.number ?? "";
  });
  document.getElementById("onward").disabled = taken.length < least || taken.length > most;
  const missing = taken.length < least ? `, ${least - taken.length} more needed` : "";
  const room = most === Infinity ? "" : ` of ${most}`;
  document.getElementById("count")?.replaceChildren(`${taken.length}${room} ${form.dataset.unit}${missing}`);
  preview(form);
}

let latestPreview = 0;

/** Asks the server what the ticked cards would cost, if the question has a preview. */
async function preview(form) {
  const line = document.getElementById("preview");
  if (!line) return;
  const requestNumber = ++latestPreview;
  line.classList.add("waiting");
  const response = await request(`${line.dataset.preview}?${new URLSearchParams(new FormData(form))}`).catch(() => null);
  const text = response?.ok ? await response.text() : "What this costs could not be worked out.";
  if (requestNumber !== latestPreview) return;
  line.textContent = text || "Tick cards to see what they cost.";
  line.classList.remove("waiting");
}

on("change", "form[data-most]", update);
onEachScreen(() => all("form[data-most]").forEach(update));

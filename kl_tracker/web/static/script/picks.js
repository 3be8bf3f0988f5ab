// Follows a pick of many as cards are ticked: its count, its cost, and the routes, seats and crate places that fill.

import { all, on } from "./dom.js";
import { request } from "./host.js";
import { onEachScreen } from "./screen.js";

const weightOf = (box) => Number(box.dataset.weight);

function update(form) {
  const boxes = all("[data-weight]", form);
  // The widest first, so that a card that takes a whole route is drawn in one.
  const picked = boxes.filter((box) => box.checked).sort((a, b) => weightOf(b) - weightOf(a));
  const taken = picked.flatMap((box) => Array(weightOf(box)).fill(box));
  const [least, most] = [Number(form.dataset.least), Number(form.dataset.most)];
  for (const box of boxes) box.disabled = !box.checked && taken.length + weightOf(box) > most;
  all(".slot").forEach((slot, at) => {
    slot.classList.toggle("full", at < taken.length);
    slot.querySelector("b").textContent = taken[at]?.dataset.number ?? "";
  });
  document.getElementById("onward").disabled = taken.length < least || taken.length > most;
  const missing = taken.length < least ? `, ${least - taken.length} more needed` : "";
  const room = most === Infinity ? "" : ` of ${most}`;
  document.getElementById("count")?.replaceChildren(`${taken.length}${room} ${form.dataset.unit}${missing}`);
  preview(form);
}

let latestPreview = 0;

/** Asks the server what the pick would come to, for a question that can say so. */
async function preview(form) {
  const line = document.getElementById("preview");
  if (!line) return;
  const turn = ++latestPreview;
  line.classList.add("waiting");
  const response = await request(`${line.dataset.preview}?${new URLSearchParams(new FormData(form))}`).catch(() => null);
  const text = response?.ok ? await response.text() : "What this costs could not be worked out.";
  if (turn !== latestPreview) return;
  line.textContent = text || "Tick cards to see what they cost.";
  line.classList.remove("waiting");
}

on("change", "form[data-most]", update);
onEachScreen(() => all("form[data-most]").forEach(update));

// A pick of many: its count, and the routes, seats and crate places that fill as cards are ticked.

import { all, on, onEachScreen } from "./screen.js";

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
  document.getElementById("count").textContent = `${taken.length}${room} ${form.dataset.unit}${missing}`;
}

on("change", "form[data-most]", update);
onEachScreen(() => all("form[data-most]").forEach(update));

// The page's own keys and counters, which fill a field without calling up the phone's keyboard.

import { isSending } from "./forms.js";
import { all, kept, on, onEachScreen } from "./screen.js";

const fieldOf = (control) => document.getElementById(control.closest("[data-for]").dataset.for);
let typedAhead = [];

function fill(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function press(key) {
  const field = fieldOf(key);
  if (key.dataset.key === "erase") fill(field, field.value.slice(0, -1));
  else if (key.dataset.key === "clear") fill(field, "");
  else fill(field, (field.dataset.spent ? "" : field.value) + key.dataset.key);
  delete field.dataset.spent;
}

// A quick thumb begins the next card while the last one is still on its way.
on("click", "[data-key]", (key) => (isSending() ? typedAhead.push(key.dataset.key) : press(key)));

on("click", "[data-fill]", (button) => {
  fill(fieldOf(button), button.dataset.fill);
  scrollTo(0, 0);
});

on("click", "[data-add]", (button) => {
  const field = fieldOf(button);
  const [least, most] = [field.min === "" ? -Infinity : field.min, field.max === "" ? Infinity : field.max];
  fill(field, Math.max(least, Math.min(most, Number(field.value) + Number(button.dataset.add))));
});

on("click", "[data-zero]", (button) => all("input[type=number]", button.form).forEach((field) => fill(field, 0)));

// A card that is typed but not yet added must not be left out by ending the list.
function guardTheEnd(field) {
  document.getElementById("that-is-all").disabled = field.value.trim() !== "";
}

on("input", "[data-typing]", guardTheEnd);
onEachScreen(() => all("[data-typing]").forEach(guardTheEnd));

function showPad(open) {
  document.getElementById("pad")?.toggleAttribute("hidden", !open);
  document.querySelector("[aria-controls=pad]")?.setAttribute("aria-expanded", open);
}

on("click", "[data-pad]", (button) => {
  kept.set("pad", button.dataset.pad === "open");
  showPad(kept.get("pad"));
});

onEachScreen(() => {
  showPad(Boolean(kept.get("pad")));
  if (matchMedia("(pointer: fine)").matches) document.querySelector("[data-typing]")?.setAttribute("autofocus", "");
  // Back on the list, the first digit begins a new number.
  const search = document.querySelector("[role=search] input");
  if (search?.value) search.dataset.spent = "yes";
  for (const name of typedAhead.splice(0)) {
    const key = all("[data-key]").find((one) => one.dataset.key === name);
    if (key) press(key);
  }
});

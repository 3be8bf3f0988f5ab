// Works the page's own keys and counters, which fill a field without calling up the phone's keyboard.

import { all, kept, on } from "./dom.js";
import { enqueue, isBusy } from "./queue.js";
import { onEachScreen } from "./screen.js";
import { hint } from "./taps.js";

const fieldOf = (control) => document.getElementById(control.closest("[data-for]").dataset.for);
let unsent = ""; // what is typed in deck entry and not yet added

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

/** Does something to a field at once, or after the earlier taps if those are about to replace the screen. */
function inTurn(act) {
  return (button) => {
    if (!isBusy() || fieldOf(button).matches("[data-typing]")) return act(button);
    enqueue(button, async (current) => {
      act(current);
      return true;
    });
  };
}

on("click", "[data-key]", inTurn(press));

function count(button) {
  const field = fieldOf(button);
  const [least, most] = [field.min === "" ? -Infinity : field.min, field.max === "" ? Infinity : field.max];
  fill(field, Math.max(least, Math.min(most, Number(field.value) + Number(button.dataset.add))));
}

on("click", "[data-add]", inTurn(count));

on("click", "[data-zero]", (button) => all("input[type=number]", button.form).forEach((field) => fill(field, 0)));

// A card that is typed but not yet added must not be left out by ending the list.
function guardTheEnd(field) {
  document.getElementById("that-is-all").disabled = field.value.trim() !== "" && !field.dataset.spent;
}

on("input", "[data-typing]", (field) => {
  delete field.dataset.spent;
  unsent = field.value;
  guardTheEnd(field);
});

// A quick thumb begins the next card while the last one is still on its way, so what was sent counts as spent.
on("click", "[data-adds]", (button, event) => {
  const field = document.querySelector("[data-typing]");
  if (field.dataset.spent && isBusy()) {
    event.preventDefault();
    return hint("That card is on its way.");
  }
  [field.dataset.spent, unsent] = ["yes", ""];
  if (field === document.activeElement) field.select();
  guardTheEnd(field);
});

onEachScreen(() => {
  for (const field of all("[data-typing]")) {
    if (unsent) fill(field, unsent);
    guardTheEnd(field);
  }
});

function showPad(open) {
  document.getElementById("pad")?.toggleAttribute("hidden", !open);
  document.querySelector("[aria-controls=pad]")?.setAttribute("aria-expanded", open);
}

function setPad(open) {
  kept.set("pad", open);
  showPad(open);
}

on("click", "[data-pad]", (button) => setPad(button.dataset.pad === "open"));
on("focusin", "[role=search] input", () => setPad(false)); // the phone's own keyboard is coming up

onEachScreen(() => {
  showPad(Boolean(kept.get("pad")));
  if (matchMedia("(pointer: fine)").matches) document.querySelector("[data-typing]")?.setAttribute("autofocus", "");
  // Back on the list, the first digit begins a new number.
  const search = document.querySelector("[role=search] input");
  if (search?.value) search.dataset.spent = "yes";
});

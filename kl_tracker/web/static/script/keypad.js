// Handles the page's own keys and counters, which fill a field without opening the phone's keyboard.
//
// A field with `data-used` holds text that has been sent already, so the next key replaces it.

import { all, tabStorage, on } from "./dom.js";
import { enqueue, isBusy } from "./queue.js";
import { onEachScreen } from "./screen.js";
import { showHint } from "./taps.js";

const fieldOf = (control) => document.getElementById(control.closest("[data-for]").dataset.for);
let unsent = ""; // what is typed in deck entry and not yet added

function setValue(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function pressKey(key) {
  const field = fieldOf(key);
  if (key.dataset.key === "erase") setValue(field, field.value.slice(0, -1));
  else if (key.dataset.key === "clear") setValue(field, "");
  else setValue(field, (field.dataset.used ? "" : field.value) + key.dataset.key);
  delete field.dataset.used;
}

/** Does something to a field at once, or after the earlier taps if those are about to replace the screen. */
function afterQueuedTaps(act) {
  return (button) => {
    if (!isBusy() || fieldOf(button).matches("[data-typing]")) return act(button);
    enqueue(button, async (current) => {
      act(current);
      return true;
    });
  };
}

on("click", "[data-key]", afterQueuedTaps(pressKey));

function stepCounter(button) {
  const field = fieldOf(button);
  const [least, most] = [field.min === "" ? -Infinity : field.min, field.max === "" ? Infinity : field.max];
  setValue(field, Math.max(least, Math.min(most, Number(field.value) + Number(button.dataset.add))));
}

on("click", "[data-add]", afterQueuedTaps(stepCounter));

on("click", "[data-zero]", (button) => all("input[type=number]", button.form).forEach((field) => setValue(field, 0)));

/** Disables the button that ends the list of cards while a card is typed but not yet added. */
function updateEndButton(field) {
  document.getElementById("that-is-all").disabled = field.value.trim() !== "" && !field.dataset.used;
}

on("input", "[data-typing]", (field) => {
  delete field.dataset.used;
  unsent = field.value;
  updateEndButton(field);
});

// The player may begin the next card before the last one is answered, so the text counts as used at once.
on("click", "[data-adds]", (button, event) => {
  const field = document.querySelector("[data-typing]");
  if (field.dataset.used && isBusy()) {
    event.preventDefault();
    return showHint("That card is on its way.");
  }
  [field.dataset.used, unsent] = ["yes", ""];
  if (field === document.activeElement) field.select();
  updateEndButton(field);
});

onEachScreen(() => {
  for (const field of all("[data-typing]")) {
    if (unsent) setValue(field, unsent);
    updateEndButton(field);
  }
});

function showPad(open) {
  document.getElementById("pad")?.toggleAttribute("hidden", !open);
  document.querySelector("[aria-controls=pad]")?.setAttribute("aria-expanded", open);
}

function setPad(open) {
  tabStorage.set("pad", open);
  showPad(open);
}

on("click", "[data-pad]", (button) => setPad(button.dataset.pad === "open"));
on("focusin", "[role=search] input", () => setPad(false)); // the phone's own keyboard is coming up

onEachScreen(() => {
  showPad(Boolean(tabStorage.get("pad")));
  if (matchMedia("(pointer: fine)").matches) document.querySelector("[data-typing]")?.setAttribute("autofocus", "");
  // Back on the list, the first digit begins a new number.
  const search = document.querySelector("[role=search] input");
  if (search?.value) search.dataset.used = "yes";
});

// Makes sure that a tap reaches only a control that the player has had time to see.
//
// Every change of the screen goes through `change`. A control that appears or moves takes no tap until the
// thumb has been still for a moment, and a tap that is turned down is answered with a hint.

import { all } from "./dom.js";

const CONTROLS = "a[href], button, summary, label, select, textarea, input:not([type=hidden]), dialog[open]";
const NOT_MEANING = ["etag", "next"]; // these fields say when and from where a form is sent, not what it does
const SETTLE_MS = 500;
const HINT_MS = 3000;
const LONGEST_PRESS_MS = 400;
const CLICK_DELAY_MS = 60; // a click follows the lifted thumb by at most this

let unsettled = []; // the areas in which no tap is taken for now
let timer = null;
let objection = ""; // why the tap that is being made is turned down
let lastTapped = ""; // the meaning of the last control tapped, until the thumb has been still
let thumb = { lifted: Promise.resolve(), lift() {} };
let hintTimer = null;

/** Returns a text that is the same for two controls, on any two screens, if they do the same thing. */
export function meaningOf(control) {
  if (control.dataset.meaning) return control.dataset.meaning;
  if (control.matches("a")) return control.getAttribute("href").replace(/([?&])(at|next)=[^&]*/g, "$1");
  const field = control.control ?? control;
  const fields = field.matches("button[form], form button:not([type=button])") ? all("[type=hidden]", field.form) : [];
  const values = fields.filter((one) => !NOT_MEANING.includes(one.name)).map((one) => [one.name, one.value]);
  const value = field.matches("button, [type=checkbox], [type=radio]") ? field.value : "";
  const words = field.name || field.id ? "" : nameOf(field);
  return JSON.stringify([field.form?.getAttribute("action"), values, field.name || field.id, value, words]);
}

export function nameOf(control) {
  return (control.dataset.name ?? control.getAttribute("aria-label") ?? control.textContent).trim().replace(/\s+/g, " ").slice(0, 40);
}

export function controlMeaning(meaning) {
  return all("a[href], button:enabled").find((control) => meaningOf(control) === meaning);
}

/** Shows a short message over the top bar, where it hides nothing that is being tapped. */
export function hint(text) {
  const element = document.getElementById("hint") ?? document.createElement("p");
  Object.assign(element, { id: "hint", textContent: text }).setAttribute("role", "alert");
  (document.querySelector("dialog[open]") ?? document.body).append(element);
  clearTimeout(hintTimer);
  hintTimer = setTimeout(() => element.remove(), HINT_MS);
}

function controlsInView() {
  const found = [];
  for (const control of all(CONTROLS)) {
    if (isFolded(control)) continue; // measuring it would make the browser lay out all of its fold
    const box = control.getBoundingClientRect();
    if (!box.width || box.bottom < 0 || box.top > innerHeight) continue;
    found.push({ control, box, meaning: meaningOf(control) });
  }
  return found;
}

const isFolded = (control) => control.closest("details:not([open]) > :not(summary)");
const isSamePlace = (one, other) => Math.abs(one.left - other.left) + Math.abs(one.top - other.top) < 8;
const isWithin = (box, { clientX: x, clientY: y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
const isAmong = (one, others) => others.some((other) => other.meaning === one.meaning && isSamePlace(other.box, one.box));

function settle() {
  [unsettled, lastTapped] = [[], ""];
  for (const control of all("[data-unsettled]")) control.removeAttribute("data-unsettled");
}

function waitForStillness() {
  timer?.cancel();
  timer = document.documentElement.animate(null, { id: "settle", duration: SETTLE_MS });
  timer.onfinish = settle;
}

function guardChangesSince(before) {
  const after = controlsInView();
  const arrived = after.filter((one) => !isAmong(one, before));
  const left = before.filter((one) => !isAmong(one, after));
  if (!arrived.length && !left.length) return;
  for (const { control } of arrived) control.setAttribute("data-unsettled", "");
  // The top bar and the dock lie over the rest, so what passes beneath them is nothing to their controls.
  const area = ({ control, box }) => ({ box, isOnTop: isOnTop(control) });
  unsettled.push(...arrived.map(area), ...left.map((one) => ({ ...area(one), isGone: true })));
  waitForStillness();
}

const isOnTop = (element) => Boolean(element.closest(".top, .dock, .finder, .entry, dialog"));

/** Runs a function that changes the screen, and guards the controls that it has brought, moved or taken away. */
export function change(alter) {
  const before = controlsInView();
  const shownHint = document.getElementById("hint");
  alter();
  if (shownHint) (document.querySelector("dialog[open]") ?? document.body).append(shownHint);
  guardChangesSince(before);
}

/** Resolves once no thumb is on the screen, so that a change never comes between a press and its click. */
export const thumbLifted = () => thumb.lifted;

/** A form's button is pressed once by a double tap, unless it is one that is meant to be tapped in a row. */
function isDoubleTap(control) {
  const sends = control?.matches("button:not([type=button], [data-repeats])") && control.form?.method === "post";
  return sends && meaningOf(control) === lastTapped;
}

function objectionTo(event) {
  const control = event.target.closest(CONTROLS);
  if (isDoubleTap(control)) return "A double tap counts once.";
  if ((control?.control ?? control)?.disabled) return control.closest("[data-why-not]")?.dataset.whyNot ?? "That cannot be chosen now.";
  if (control?.matches("dialog") && !isWithin(control.getBoundingClientRect(), event)) return "Close the notice first.";
  if (control?.matches("[aria-busy] [data-step] :is(label, [type=checkbox])")) return "Your answer is on its way.";
  // What a closed sheet or keypad lays bare has not moved, but the player has not seen it yet.
  const applies = (area) => area.isOnTop || !(isOnTop(event.target) || (area.isGone && control));
  const isTooSoon = unsettled.some((area) => isWithin(area.box, event) && applies(area));
  return isTooSoon ? "The screen had just changed, so that tap did nothing." : "";
}

function listen(type, handle) {
  addEventListener(type, handle, { capture: true });
}

listen("pointerdown", (event) => {
  thumb.lift();
  const pressed = (thumb = {});
  pressed.lifted = new Promise((resolve) => (pressed.lift = resolve));
  setTimeout(pressed.lift, LONGEST_PRESS_MS);
  objection = objectionTo(event);
});

// A thumb that scrolls is not tapping, and its owner is looking at the screen.
listen("pointercancel", () => {
  thumb.lift();
  settle();
});

listen("pointerup", () => {
  setTimeout(thumb.lift, CLICK_DELAY_MS);
  if (!objection) return;
  hint(objection);
  if (unsettled.length || lastTapped) waitForStillness();
});

listen("keydown", () => (objection = ""));

listen("click", (event) => {
  if (!event.isTrusted) return;
  setTimeout(thumb.lift);
  if (objection) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  const control = event.target.closest(CONTROLS);
  lastTapped = control ? meaningOf(control) : "";
  waitForStillness();
  // What the tap changes at once, such as a fold that opens, is guarded as well.
  const before = controlsInView();
  setTimeout(() => guardChangesSince(before));
});

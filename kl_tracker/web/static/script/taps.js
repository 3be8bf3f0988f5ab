// Makes sure that a tap reaches only a control that the player has had time to see.
//
// Every change of the screen goes through `changeScreen`. A control that appears or moves is "unsettled": it
// rejects taps, with a hint, until there has been none for a moment. A control's "meaning" identifies it
// across screens.

import { all } from "./dom.js";

const CONTROLS = "a[href], button, summary, label, select, textarea, input:not([type=hidden]), dialog[open]";
const IGNORED_FIELDS = ["etag", "next"]; // these fields say when and from where a form is sent, not what it does
const SETTLE_MS = 500;
const HINT_MS = 3000;
const LONGEST_PRESS_MS = 400;
const CLICK_DELAY_MS = 60; // a click follows the lifted thumb by at most this

let blockedAreas = []; // the areas in which no tap is taken for now
let settleTimer = null;
let rejection = ""; // why the tap that is being made is rejected
let lastTapped = ""; // the meaning of the last control tapped, until the thumb has been still
let press = { lifted: Promise.resolve(), lift() {} };
let hintTimer = null;

/** Returns a text that is the same for two controls, on any two screens, if they do the same thing. */
export function meaningOf(control) {
  if (control.dataset.meaning) return control.dataset.meaning;
  if (control.matches("a")) return control.getAttribute("href").replace(/([?&])(at|next)=[^&]*/g, "$1");
  const field = control.control ?? control;
  const fields = field.matches("button[form], form button:not([type=button])") ? all("[type=hidden]", field.form) : [];
  const values = fields.filter((one) => !IGNORED_FIELDS.includes(one.name)).map((one) => [one.name, one.value]);
  const value = field.matches("button, [type=checkbox], [type=radio]") ? field.value : "";
  const words = field.name || field.id ? "" : nameOf(field);
  return JSON.stringify([field.form?.getAttribute("action"), values, field.name || field.id, value, words]);
}

export function nameOf(control) {
  return (control.dataset.name ?? control.getAttribute("aria-label") ?? control.textContent).trim().replace(/\s+/g, " ").slice(0, 40);
}

export function findControlByMeaning(meaning) {
  return all("a[href], button:enabled").find((control) => meaningOf(control) === meaning);
}

/** Shows a short message over the top bar, where it hides nothing that is being tapped. */
export function showHint(text) {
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
    const rect = control.getBoundingClientRect();
    if (!rect.width || rect.bottom < 0 || rect.top > innerHeight) continue;
    found.push({ control, rect, meaning: meaningOf(control) });
  }
  return found;
}

const isFolded = (control) => control.closest("details:not([open]) > :not(summary)");
const isSamePlace = (one, other) => Math.abs(one.left - other.left) + Math.abs(one.top - other.top) < 8;
const isWithin = (rect, { clientX: x, clientY: y }) => x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
const isAmong = (one, others) => others.some((other) => other.meaning === one.meaning && isSamePlace(other.rect, one.rect));

function unblockAll() {
  [blockedAreas, lastTapped] = [[], ""];
  for (const control of all("[data-unsettled]")) control.removeAttribute("data-unsettled");
}

function restartSettleTimer() {
  settleTimer?.cancel();
  settleTimer = document.documentElement.animate(null, { id: "settle", duration: SETTLE_MS });
  settleTimer.onfinish = unblockAll;
}

function guardChangesSince(before) {
  const after = controlsInView();
  const appeared = after.filter((one) => !isAmong(one, before));
  const vanished = before.filter((one) => !isAmong(one, after));
  if (!appeared.length && !vanished.length) return;
  for (const { control } of appeared) control.setAttribute("data-unsettled", "");
  // The top bar and the dock cover the rest, so a change beneath them does not block their controls.
  const area = ({ control, rect }) => ({ rect, isOnTop: isOnTop(control) });
  blockedAreas.push(...appeared.map(area), ...vanished.map((one) => ({ ...area(one), isGone: true })));
  restartSettleTimer();
}

const isOnTop = (element) => Boolean(element.closest(".top, .dock, .search-bar, .entry, dialog"));

/** Runs a function that changes the screen, and guards the controls that it has brought, moved or taken away. */
export function changeScreen(alter) {
  const before = controlsInView();
  const shownHint = document.getElementById("hint");
  alter();
  if (shownHint) (document.querySelector("dialog[open]") ?? document.body).append(shownHint);
  guardChangesSince(before);
}

/** Resolves once no thumb is on the screen, so that a change never comes between a press and its click. */
export const thumbLifted = () => press.lifted;

/** Tells whether this tap repeats the last one on a form's button that is not meant to be tapped repeatedly. */
function isDoubleTap(control) {
  const sends = control?.matches("button:not([type=button], [data-repeats])") && control.form?.method === "post";
  return sends && meaningOf(control) === lastTapped;
}

function reasonToReject(event) {
  const control = event.target.closest(CONTROLS);
  if (isDoubleTap(control)) return "A double tap counts once.";
  if ((control?.control ?? control)?.disabled) return control.closest("[data-why-not]")?.dataset.whyNot ?? "That cannot be chosen now.";
  if (control?.matches("dialog") && !isWithin(control.getBoundingClientRect(), event)) return "Close the notice first.";
  if (control?.matches("[aria-busy] [data-step] :is(label, [type=checkbox])")) return "Your answer is on its way.";
  // A control that a closing sheet or keypad uncovers has not moved, but the player has not seen it yet.
  const applies = (area) => area.isOnTop || !(isOnTop(event.target) || (area.isGone && control));
  const isTooSoon = blockedAreas.some((area) => isWithin(area.rect, event) && applies(area));
  return isTooSoon ? "The screen had just changed, so that tap did nothing." : "";
}

function listenFirst(type, handle) {
  addEventListener(type, handle, { capture: true });
}

listenFirst("pointerdown", (event) => {
  press.lift();
  const thisPress = (press = {});
  thisPress.lifted = new Promise((resolve) => (thisPress.lift = resolve));
  setTimeout(thisPress.lift, LONGEST_PRESS_MS);
  rejection = reasonToReject(event);
});

// A player who scrolls is looking at the screen, so nothing needs to stay blocked.
listenFirst("pointercancel", () => {
  press.lift();
  unblockAll();
});

listenFirst("pointerup", () => {
  setTimeout(press.lift, CLICK_DELAY_MS);
  if (!rejection) return;
  showHint(rejection);
  if (blockedAreas.length || lastTapped) restartSettleTimer();
});

listenFirst("keydown", () => (rejection = ""));

listenFirst("click", (event) => {
  if (!event.isTrusted) return;
  setTimeout(press.lift);
  if (rejection) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  const control = event.target.closest(CONTROLS);
  lastTapped = control ? meaningOf(control) : "";
  restartSettleTimer();
  // What the tap changes at once, such as a fold that opens, is guarded as well.
  const before = controlsInView();
  setTimeout(() => guardChangesSince(before));
});

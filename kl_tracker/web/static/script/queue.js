// Carries out taps on links and forms one at a time, in the order in which they were made.
//
// A tap that has to wait is carried out on the screen that the earlier ones bring, if that screen has a control
// with the same meaning. Otherwise the player is told that it did nothing.

import { all } from "./dom.js";
import { onEachScreen } from "./screen.js";
import { showSheet } from "./sheet.js";
import { findControlByMeaning, showHint, meaningOf, nameOf } from "./taps.js";

const taps = [];
let pendingUpdate = Promise.resolve();

export const isBusy = () => taps.length > 0;

/** Makes later taps wait for an update of the screen that is on its way, such as a search's result. */
export function waitFor(promise) {
  pendingUpdate = promise;
}

/**
 * Queues a tap. `run` is called with the control on the screen of that moment. It resolves to false if the
 * taps behind it no longer apply: because it was refused, or has led to another screen.
 */
export function enqueue(control, run, name = nameOf(control)) {
  const meaning = meaningOf(control);
  if (!control.matches("[data-repeats], [data-add], [data-key]") && taps[taps.length - 1]?.meaning === meaning) {
    return showHint("That tap is on its way.");
  }
  const records = control.type === "submit" && control.form?.method === "post";
  taps.push({ control, meaning, run, name, records });
  markWaiting();
  if (taps.length === 1) runQueue();
}

const controlFor = (tap) => (tap.control.isConnected ? tap.control : findControlByMeaning(tap.meaning));

function markWaiting() {
  if (isBusy()) document.body.setAttribute("aria-busy", "true");
  else document.body.removeAttribute("aria-busy");
  for (const control of all("a.waiting, button.waiting")) control.classList.remove("waiting");
  for (const tap of taps) controlFor(tap)?.classList.add("waiting");
}

async function runQueue() {
  while (isBusy()) {
    await pendingUpdate;
    const [tap] = taps;
    const control = controlFor(tap);
    const mayContinue = control && (await tap.run(control).catch((error) => reportNoAnswer(tap, error)));
    if (control) taps.shift();
    if (!mayContinue && isBusy()) reportDropped(taps.splice(0));
    markWaiting();
  }
}

function reportNoAnswer(tap, error) {
  console.warn(error);
  const why = document.getElementById("unreachable").textContent;
  if (tap.records) showSheet("Not recorded", `${why} “${tap.name}” got no answer. Try it again later, unless it then shows as the last move.`);
  else showHint(why);
  return false;
}

function reportDropped(dropped) {
  const names = dropped.map((tap) => `“${tap.name}”`).join(", ");
  const text = `${names} did nothing, because it no longer applied when its turn came.`;
  if (dropped.some((tap) => tap.records)) showSheet("Not recorded", text);
  else showHint(text);
}

onEachScreen(markWaiting);

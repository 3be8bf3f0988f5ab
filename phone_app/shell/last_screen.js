// Saves the HTML of the last screen, to be shown while Python starts.

import { BUILD, browserAddress, withoutOrigin, screenAddress } from "./addresses.js";
import { readRecords, writeRecord } from "./storage.js";

const PAUSE_MS = 400;
let timer = null;

/** Shows the saved HTML if it is of this screen. An app that is opened without an address goes back to where the player was. */
export async function showLastScreen() {
  const [last] = await readRecords("screen");
  if (!last) return;
  if (!location.hash) history.replaceState(null, "", browserAddress(last.address));
  if (last.build !== BUILD || last.address !== withoutOrigin(screenAddress())) return;
  const { body } = new DOMParser().parseFromString(last.html, "text/html");
  body.inert = true;
  for (const dialog of body.querySelectorAll("dialog")) dialog.open = false;
  document.body.replaceWith(body);
  document.title = last.title;
  scrollTo(0, last.top);
}

/** Returns the screen's HTML with the items of lists that are out of view left empty, which is much quicker to draw. */
function visibleHtml() {
  const copy = document.body.cloneNode(true);
  const copiedItems = copy.querySelectorAll("main li");
  document.querySelectorAll("main li").forEach((item, at) => {
    const { top, bottom, height } = item.getBoundingClientRect();
    if (bottom > 0 && top < innerHeight) return;
    copiedItems[at].replaceChildren();
    copiedItems[at].style.height = `${height}px`;
  });
  return copy.outerHTML;
}

function saveScreen() {
  const screen = { address: withoutOrigin(screenAddress()), title: document.title, html: visibleHtml() };
  writeRecord("screen", { ...screen, build: BUILD, top: scrollY }).catch(() => {}); // the app starts without it too
}

/** Saves the new screen's address at once, and its HTML once it has been drawn. */
export function saveScreenSoon() {
  writeRecord("screen", { address: withoutOrigin(screenAddress()) }).catch(() => {});
  clearTimeout(timer);
  timer = setTimeout(saveScreen, PAUSE_MS);
}

export function saveScreenWhenHidden() {
  document.addEventListener("visibilitychange", () => document.hidden && saveScreen());
}

// Keeps a picture of the last screen, to be shown while Python starts.

import { BUILD, inBrowser, relative, screenAddress } from "./place.js";
import { readRecords, writeRecord } from "./storage.js";

const PAUSE_MS = 400;
let timer = null;

/** Shows the picture if it is of this screen. An app that is opened without an address goes back to where the player was. */
export async function showLastScreen() {
  const [last] = await readRecords("screen");
  if (!last) return;
  if (!location.hash) history.replaceState(null, "", inBrowser(last.address));
  if (last.build !== BUILD || last.address !== relative(screenAddress())) return;
  const { body } = new DOMParser().parseFromString(last.html, "text/html");
  body.inert = true;
  for (const dialog of body.querySelectorAll("dialog")) dialog.open = false;
  document.body.replaceWith(body);
  document.title = last.title;
  scrollTo(0, last.top);
}

/** Returns the screen's HTML with the items of lists that are out of view left empty, which is much quicker to draw. */
function picture() {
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

function keep() {
  const screen = { address: relative(screenAddress()), title: document.title, html: picture() };
  writeRecord("screen", { ...screen, build: BUILD, top: scrollY }).catch(() => {}); // the app starts without it too
}

/** Keeps the new screen's address at once, and its picture once it has been drawn. */
export function keepScreenSoon() {
  writeRecord("screen", { address: relative(screenAddress()) }).catch(() => {});
  clearTimeout(timer);
  timer = setTimeout(keep, PAUSE_MS);
}

export function keepScreenWhenHidden() {
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}

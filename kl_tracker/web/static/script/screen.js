// Shows a screen without loading the document again, and keeps the player's position in it.
//
// A position is the scroll offset and the state of each fold (a <details> element).

import { all, tabStorage } from "./dom.js";
import { here, isReturning, onBackOrForward, pushAddress, reload, replaceAddress, request } from "./host.js";
import { deferTiles } from "./long_lists.js";
import { changeScreen, thumbLifted } from "./taps.js";

const screenCallbacks = [];
let latestLoad = 0;

/** Runs `callback` for the first screen, and for each one that replaces it. */
export function onEachScreen(callback) {
  screenCallbacks.push(callback);
}

/** Returns an address without the parts that belong to the last move's notice. */
export function addressWithoutNotice(address = here()) {
  const url = new URL(address, here());
  url.searchParams.delete("notice");
  url.searchParams.delete("typed");
  return url.pathname + url.search;
}

export async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** Makes every `load` that is still waiting resolve to null. Returns a number for the next one. */
export function cancelPendingLoads() {
  return ++latestLoad;
}

/** Fetches a screen and its final address. Resolves once no thumb is on the screen. */
export async function fetchScreen(address) {
  const response = await request(String(address), { headers: { Accept: "text/html" } });
  if (response.status === 403) reload(); // this phone is no longer paired, which a page of its own explains
  const page = await parse(response);
  await thumbLifted();
  return { page, address: response.url };
}

/** Fetches a screen, but returns null if a later request has overtaken this one. */
export async function load(address) {
  const loadNumber = cancelPendingLoads();
  const found = await fetchScreen(address);
  return loadNumber === latestLoad ? found : null;
}

const foldStates = () => all("details[id]").map((fold) => [fold.id, fold.open]);

function restorePosition({ folds, top }) {
  for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
  scrollTo(0, top);
}

/** Replaces the screen. With `inPlace` the folds, the scrolling and the focus stay; with `returning` they come back. */
export function show(page, { inPlace = false, returning = false } = {}) {
  changeScreen(() => {
    const [position, focused] = [{ folds: foldStates(), top: scrollY }, document.activeElement?.id];
    document.title = page.title;
    const drawTiles = deferTiles(page.body);
    document.body.replaceWith(page.body);
    restorePosition(inPlace ? position : { folds: [], top: 0 });
    for (const callback of screenCallbacks) callback();
    if (inPlace) scrollTo(0, position.top);
    else scrollToStart(returning);
    drawTiles();
    const focus = (inPlace && document.getElementById(focused)) || document.querySelector("[autofocus]");
    (focus || document.querySelector("main"))?.focus({ preventScroll: true });
  });
}

function savePosition() {
  tabStorage.set(`place ${here().pathname}`, { address: addressWithoutNotice(), top: scrollY, folds: foldStates() });
}

/** Returns where the player last was on the screen with this path: its address, scrolling and open folds. */
function savedPosition(path) {
  return tabStorage.get(`place ${path}`);
}

/** Scrolls to the saved position if the player is returning, and otherwise to the address's fragment. */
function scrollToStart(returning) {
  const position = savedPosition(here().pathname);
  const returns = returning || document.querySelector("[data-keeps-place]");
  if (returns && position?.address === addressWithoutNotice()) restorePosition(position);
  else document.getElementById(decodeURIComponent(here().hash.slice(1)))?.scrollIntoView({ block: "center" });
}

/** Shows a screen that has been fetched, as a new step in the browser's history. */
export function goTo(address, page) {
  savePosition();
  pushAddress(address);
  show(page);
  addCampaignToAddress();
}

/** Goes to an address, as following a link does. */
export async function visit(address) {
  const found = await load(address);
  if (found) goTo(found.address.split("#")[0] + new URL(address, here()).hash, found.page);
}

/** Puts the campaign's id into the address, so that this tab stays with it when another becomes the current one. */
function addCampaignToAddress() {
  const { address } = document.body.dataset;
  if (address && address !== here().pathname) replaceAddress(address + here().search);
}

export function begin() {
  addCampaignToAddress();
  for (const callback of screenCallbacks) callback();
  document.querySelector("[autofocus]")?.focus({ preventScroll: true });
  scrollToStart(isReturning());
}

addEventListener("pagehide", savePosition);
onBackOrForward(async () => {
  const found = await load(here()).catch(reload);
  if (found) show(found.page, { returning: true });
});

// A link or a form with `data-returns` leads to its screen as the player left it, with any search or sorting.
onEachScreen(() => {
  const asLeft = (address) => savedPosition(address.split(/[?#]/)[0])?.address ?? address;
  for (const link of all("a[data-returns]")) link.setAttribute("href", asLeft(link.getAttribute("href")));
  for (const field of all("form[data-returns] [name=next]")) field.value = asLeft(field.value);
});

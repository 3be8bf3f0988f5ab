// Shows a screen without loading the document again, and keeps the player's place in it.

import { all, kept } from "./dom.js";
import { here, isReturning, onBackOrForward, pushAddress, reload, replaceAddress, request } from "./host.js";
import { holdBackTiles } from "./long_lists.js";
import { change, thumbLifted } from "./taps.js";

const preparations = [];
let latest = 0;

/** Runs `prepare` for the first screen, and for each one that replaces it. */
export function onEachScreen(prepare) {
  preparations.push(prepare);
}

/** Returns an address without the parts that belong to the last move's notice. */
export function plain(address = here()) {
  const url = new URL(address, here());
  url.searchParams.delete("notice");
  url.searchParams.delete("typed");
  return url.pathname + url.search;
}

export async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** Makes every screen that is still on its way out of date. */
export function overtake() {
  return ++latest;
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
  const turn = overtake();
  const found = await fetchScreen(address);
  return turn === latest ? found : null;
}

const openFolds = () => all("details[id]").map((fold) => [fold.id, fold.open]);

function restore({ folds, top }) {
  for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
  scrollTo(0, top);
}

/** Replaces the screen. With `inPlace` the folds, the scrolling and the focus stay; with `returning` they come back. */
export function show(page, { inPlace = false, returning = false } = {}) {
  change(() => {
    const [place, focused] = [{ folds: openFolds(), top: scrollY }, document.activeElement?.id];
    document.title = page.title;
    const drawTiles = holdBackTiles(page.body);
    document.body.replaceWith(page.body);
    restore(inPlace ? place : { folds: [], top: 0 });
    for (const prepare of preparations) prepare();
    if (inPlace) scrollTo(0, place.top);
    else findPlace(returning);
    drawTiles();
    const focus = (inPlace && document.getElementById(focused)) || document.querySelector("[autofocus]");
    (focus || document.querySelector("main"))?.focus({ preventScroll: true });
  });
}

function rememberPlace() {
  kept.set(`place ${here().pathname}`, { address: plain(), top: scrollY, folds: openFolds() });
}

/** Returns where the player last was on the screen with this path: its address, scrolling and open folds. */
function placeOn(path) {
  return kept.get(`place ${path}`);
}

function findPlace(returning) {
  const place = placeOn(here().pathname);
  const returns = returning || document.querySelector("[data-keeps-place]");
  if (returns && place?.address === plain()) restore(place);
  else document.getElementById(decodeURIComponent(here().hash.slice(1)))?.scrollIntoView({ block: "center" });
}

/** Shows a screen that has been fetched, as a new step in the browser's history. */
export function goTo(address, page) {
  rememberPlace();
  pushAddress(address);
  show(page);
  nameTheCampaign();
}

/** Goes to an address, as following a link does. */
export async function visit(address) {
  const found = await load(address);
  if (found) goTo(found.address.split("#")[0] + new URL(address, here()).hash, found.page);
}

/** An address without a campaign means the current one. From here on, this tab stays with the one that it shows. */
function nameTheCampaign() {
  const { address } = document.body.dataset;
  if (address && address !== here().pathname) replaceAddress(address + here().search);
}

export function begin() {
  nameTheCampaign();
  for (const prepare of preparations) prepare();
  document.querySelector("[autofocus]")?.focus({ preventScroll: true });
  findPlace(isReturning());
}

addEventListener("pagehide", rememberPlace);
onBackOrForward(async () => {
  const found = await load(here()).catch(reload);
  if (found) show(found.page, { returning: true });
});

// A link or a form with `data-returns` leads to its screen as the player left it, with any search or sorting.
onEachScreen(() => {
  const asLeft = (address) => placeOn(address.split(/[?#]/)[0])?.address ?? address;
  for (const link of all("a[data-returns]")) link.setAttribute("href", asLeft(link.getAttribute("href")));
  for (const field of all("form[data-returns] [name=next]")) field.value = asLeft(field.value);
});

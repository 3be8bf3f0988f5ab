// Showing a screen without loading the document again, and keeping the player's place in it.

const preparations = [];
let latest = 0;

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

/** Runs `prepare` for the first screen, and for each one that replaces it. */
export function onEachScreen(prepare) {
  preparations.push(prepare);
}

/** Listens on the document, so that the listener outlives the screen. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}

/** What this tab remembers. A browser may forbid that, and the page then does without. */
export const kept = {
  get(key) {
    try {
      return JSON.parse(sessionStorage.getItem(key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      if (value === null) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify(value));
    } catch {}
  },
};

/** An address without the parts that belong to the last move's notice. */
export function plain(address = location.href) {
  const url = new URL(address, location.href);
  url.searchParams.delete("did");
  url.searchParams.delete("typed");
  return url.pathname + url.search;
}

export async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** The screen at an address, or null if a later request has overtaken this one. */
export async function load(address) {
  const turn = overtake();
  const page = await parse(await fetch(address, { headers: { Accept: "text/html" } }));
  return turn === latest ? page : null;
}

export function overtake() {
  return ++latest;
}

/** With `inPlace`, what was open stays open, and the scroll position and the focus stay too. */
export function show(page, { inPlace = false } = {}) {
  const folds = inPlace ? all("details[id]").map((fold) => [fold.id, fold.open]) : [];
  const [top, focused] = [scrollY, document.activeElement?.id];
  document.title = page.title;
  document.body.replaceWith(page.body);
  for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
  for (const prepare of preparations) prepare();
  scrollTo(0, inPlace ? top : 0);
  const focus = (inPlace && document.getElementById(focused)) || document.querySelector("[autofocus]");
  (focus || document.querySelector("main")).focus({ preventScroll: true });
}

function rememberPlace() {
  const folds = all("details[id]").map((fold) => [fold.id, fold.open]);
  kept.set(`place ${location.pathname}`, { address: plain(), top: scrollY, folds });
}

/** Where the player last was on the screen with this path: its address, with any search, and more. */
export function placeOn(path) {
  return kept.get(`place ${path}`);
}

export function returnToPlace() {
  const place = placeOn(location.pathname);
  if (place?.address !== plain()) return;
  for (const [id, open] of place.folds) document.getElementById(id)?.toggleAttribute("open", open);
  scrollTo(0, place.top);
}

export function goTo(address, page) {
  rememberPlace();
  history.pushState(null, "", address);
  show(page);
  if (document.querySelector("[data-keeps-place]")) returnToPlace();
}

export function begin() {
  // A released address names no campaign. From here on, this tab stays with the one that it shows.
  const { address } = document.body.dataset;
  if (address && address !== location.pathname) history.replaceState(null, "", address + location.search);
  for (const prepare of preparations) prepare();
  document.querySelector("[autofocus]")?.focus({ preventScroll: true });
  const arrival = performance.getEntriesByType("navigation")[0]?.type;
  if (arrival !== "navigate" || document.querySelector("[data-keeps-place]")) returnToPlace();
}

addEventListener("pagehide", rememberPlace);
addEventListener("popstate", async () => {
  const page = await load(location.href).catch(() => location.reload());
  if (!page) return;
  show(page);
  returnToPlace();
});

// A card's way back, and its upgrades, lead to the list as it was left.
onEachScreen(() => {
  for (const link of all("a[data-returns]")) link.href = placeOn(link.pathname)?.address ?? link.href;
  for (const field of all("form[data-returns] [name=next]")) {
    field.value = placeOn(field.value.split("#")[0])?.address ?? field.value;
  }
});

// Updates search results as the player types. The server finds and orders the cards; short lists are narrowed in the browser.

import { all, on, preferences } from "./dom.js";
import { here, replaceAddress } from "./host.js";
import { setReachable } from "./live.js";
import { waitFor } from "./queue.js";
import { fetchScreen, onEachScreen } from "./screen.js";
import { changeScreen } from "./taps.js";

let latestRequest = 0;

const requestResults = (form) => waitFor(updateResults(form, ++latestRequest));

async function updateResults(form, requestNumber) {
  const query = String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value !== "")));
  const address = here().pathname + (query && `?${query}`);
  replaceAddress(address);
  const answer = await fetchScreen(address).catch(() => setReachable(false));
  if (!answer || requestNumber !== latestRequest || !form.isConnected) return;
  const refusal = answer.page.getElementById("refusal");
  changeScreen(() => {
    if (refusal) document.getElementById("found").replaceChildren(refusal.querySelector(".problem"));
    else for (const part of all("[data-found]", answer.page)) document.getElementById(part.id).replaceWith(part);
    for (const field of all(".dock [name=next]")) field.value = address;
    if (form.matches("[role=search]")) scrollTo(0, 0);
  });
}

on("input", "form[data-live]", (form, { target }) => {
  if (target.validity.rangeUnderflow) target.value = target.min;
  if (target.validity.rangeOverflow) target.value = target.max;
  requestResults(form);
});
on("submit", "form[data-live]", (form, event) => {
  event.preventDefault();
  document.activeElement.blur();
  requestResults(form);
});

// What is typed into the search box replaces the last search.
on("focusin", "[role=search] input", (field) => {
  const last = field.value;
  setTimeout(() => field.value === last && field.select());
});

// The list of cards stays sorted as the player has chosen, however it is reached.
on("input", "[role=search] [name=sort]", (menu) => preferences.set("sort", menu.value || null));
onEachScreen(() => {
  const [sort, list] = [preferences.get("sort"), `/c/${document.body.dataset.campaign}/`];
  if (!sort) return;
  for (const link of all(`a[href="${list}"]`)) link.setAttribute("href", `${list}?sort=${sort}`);
  const menu = document.querySelector("[role=search] [name=sort]");
  if (!menu || menu.value) return;
  menu.value = sort;
  requestResults(menu.form);
});

const normalized = (text) => text.normalize("NFD").replace(/\p{Mark}|['’]/gu, "").toLowerCase().trim();

on("input", "[data-filter]", (filter) => {
  const typed = normalized(filter.value).replace(/^0+(?=\d)/, ""); // 078 is card 78
  changeScreen(() => {
    for (const item of all("[data-words]")) item.hidden = !normalized(item.dataset.words).includes(typed);
  });
});

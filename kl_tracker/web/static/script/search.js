// Answers as you type. The server finds and orders the cards; short lists are narrowed on the spot.

import { setReachable } from "./forms.js";
import { all, load, on } from "./screen.js";

async function ask(form) {
  const query = String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value !== "")));
  const address = location.pathname + (query && `?${query}`);
  history.replaceState(null, "", address);
  const page = await load(address).catch(() => setReachable(false));
  const found = page?.getElementById("found");
  if (!found) return;
  document.getElementById("found").replaceWith(found);
  for (const field of all(".top [name=next], .notice [name=next]")) field.value = address;
  if (form.matches("[role=search]")) scrollTo(0, 0);
}

on("input", "form[data-live]", ask);
on("submit", "form[data-live]", (form, event) => {
  event.preventDefault();
  document.activeElement.blur();
  ask(form);
});

const folded = (text) => text.normalize("NFD").replace(/\p{Mark}|['’]/gu, "").toLowerCase().trim();

on("input", "[data-filter]", (filter) => {
  const typed = folded(filter.value).replace(/^0+(?=\d)/, ""); // 078 is card 78
  for (const item of all("[data-words]")) item.hidden = !folded(item.dataset.words).includes(typed);
});

// Sending a form in the background: a move keeps its place, and a refusal keeps what was typed.

import { forget } from "./drafts.js";
import { goTo, on, overtake, parse, plain, show } from "./screen.js";

let queue = Promise.resolve();

export const isSending = () => document.body.hasAttribute("aria-busy");

export function setReachable(reachable) {
  document.getElementById("unreachable").hidden = reachable;
}

function send(form, button) {
  const fields = new FormData(form, button);
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  return fetch(address, { method: "POST", body, headers: { Accept: "text/html" } });
}

function showRefusal(page) {
  const sheet = document.getElementById("sheet");
  const refusal = page.getElementById("refusal");
  sheet.querySelector("div").replaceChildren(refusal ?? page.body.textContent);
  if (!sheet.open) sheet.showModal();
}

async function submit(form, button) {
  overtake();
  const response = await send(form, button);
  const page = await parse(response);
  if (!response.ok) return showRefusal(page);
  const isAnswer = form.matches("[data-step]");
  const stays = isAnswer ? plain(response.url) === plain() : new URL(response.url).pathname === location.pathname;
  if (!isAnswer) forget(form);
  if (!stays) return goTo(response.url, page);
  history.replaceState(null, "", response.url);
  show(page, { inPlace: !isAnswer });
}

on("submit", "form[method=post]", async (form, event) => {
  event.preventDefault();
  if (isSending()) return;
  document.body.setAttribute("aria-busy", "true");
  try {
    await submit(form, event.submitter);
  } catch {
    setReachable(false);
  } finally {
    document.body.removeAttribute("aria-busy");
  }
});

function insist(response) {
  if (!response.ok) throw new Error(response.statusText);
}

// A checklist's ticks are kept as they are made, in the order in which they were made.
on("change", "form[data-ticks] input", (box) => {
  const body = new URLSearchParams({ list: box.form.elements.list.value, [box.checked ? "tick" : "untick"]: box.value });
  const save = () => fetch(box.form.getAttribute("action"), { method: "POST", body, keepalive: true });
  queue = queue.then(save).then(insist).catch(() => {
    box.checked = !box.checked;
    setReachable(false);
  });
});

on("change", "form[data-at-once]", (form) => form.requestSubmit());
on("click", "[data-dismiss]", (button) => button.closest(".notice").remove());
on("click", "#sheet", (sheet, event) => event.target === sheet && sheet.close());

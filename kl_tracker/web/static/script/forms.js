// Sends forms in the background: a move keeps its place on the screen, and a refusal keeps what was typed.

import { on } from "./dom.js";
import { forgetDraft, forgetProcedureDrafts } from "./drafts.js";
import { here, replaceAddress, request } from "./host.js";
import { enqueue } from "./queue.js";
import { goTo, cancelPendingLoads, parse, addressWithoutNotice, show, visit } from "./screen.js";
import { closeSheet, showInSheet, showSheet } from "./sheet.js";
import { nameOf, thumbLifted } from "./taps.js";

const isHidden = (form, name) => [...form.elements].some((field) => field.name === name && field.type === "hidden");

/** Returns what the player has typed and ticked in a form. */
const visibleFieldsOf = (form) => [...new FormData(form)].filter(([name]) => !isHidden(form, name));

/** Returns what a button sends: its form's hidden fields as they are now, and what was typed at the tap. */
function fieldsOf(button, typed) {
  const hidden = [...new FormData(button.form)].filter(([name]) => isHidden(button.form, name));
  return [...hidden, ...typed, ...(button.name ? [[button.name, button.value]] : [])];
}

function bodyOf(form, fields) {
  const body = form.enctype === "multipart/form-data" ? new FormData() : new URLSearchParams();
  for (const [name, value] of fields) body.append(name, value);
  return body;
}

/** Sends a form and shows the answer. Resolves to true if it was accepted and the screen is still the same one. */
async function send(button, typed) {
  const { form } = button;
  cancelPendingLoads();
  const body = bodyOf(form, fieldsOf(button, typed));
  const response = await request(form.getAttribute("action"), { method: "POST", body, headers: { Accept: "text/html" } });
  const page = await parse(response);
  await thumbLifted();
  if (!response.ok) {
    closeSheet();
    showInSheet(page.getElementById("refusal") ?? page.body.textContent);
    return false;
  }
  const isAnswer = form.matches("[data-step]") || body.has("restart");
  const isSamePath = new URL(response.url).pathname === here().pathname;
  if (!isAnswer) forgetDraft(form);
  if (body.has("restart")) forgetProcedureDrafts();
  if (isAnswer ? addressWithoutNotice(response.url) === addressWithoutNotice() : isSamePath) {
    replaceAddress(response.url);
    show(page, { inPlace: !isAnswer });
    return !isAnswer; // an answer that brings its own question back was refused
  }
  goTo(response.url, page);
  return isSamePath;
}

on("submit", "form[method=post]", (form, event) => {
  event.preventDefault();
  const button = event.submitter ?? [...form.elements].find((field) => field.type === "submit");
  const typed = visibleFieldsOf(form);
  const card = button.matches("[data-adds]") ? ` ${new Map(typed).get("answer")}` : "";
  enqueue(button, (current) => send(current, typed), nameOf(button) + card);
});

on("submit", "form:not([method], [data-live])", (form, event) => {
  event.preventDefault();
  const typed = visibleFieldsOf(form);
  enqueue(event.submitter, async (button) => {
    await visit(`${button.form.getAttribute("action")}?${new URLSearchParams(fieldsOf(button, typed))}`);
    return true;
  });
});

// A checklist's ticks are saved as they are made, in the order in which they were made.
let ticksSaved = Promise.resolve();

on("change", "form[data-ticks] input", (checkbox) => {
  const body = new URLSearchParams({ list: checkbox.form.elements.list.value, [checkbox.checked ? "tick" : "untick"]: checkbox.value });
  const [address, wasChecked] = [checkbox.form.getAttribute("action"), !checkbox.checked];
  ticksSaved = ticksSaved.then(async () => {
    const response = await request(address, { method: "POST", body, keepalive: true }).catch(() => null);
    if (response?.ok) return;
    checkbox.checked = wasChecked;
    showSheet("Not recorded", "That tick could not be saved, so it has been taken back.");
  });
});

// Fills the page's slot for notices, on each screen and whenever one of them changes.

import { onEachScreen } from "../static/script/screen.js";
import { showInSheet, showSheet } from "../static/script/sheet.js";
import { changeScreen, thumbLifted } from "../static/script/taps.js";
import { element } from "./banner.js";
import { copyNotice } from "./copies.js";
import { ready } from "./host.js";
import { installNotice } from "./installing.js";
import { button, paragraph } from "./panels.js";
import { BUILD, FOLDER } from "./addresses.js";
import { tabNotes } from "./storage.js";
import { updateNotice } from "./updates.js";

/** Says in the sheet that a tap was lost, on each screen until the player has closed it. */
function warnOfUnsavedTap() {
  const sheet = document.getElementById("sheet");
  if (!tabNotes.get("unsaved") || sheet.open) return;
  showSheet("Not recorded", "The app was closed or updated before your last tap could be saved. Make that tap again.");
  sheet.addEventListener("close", () => tabNotes.set("unsaved", false), { once: true });
}

// An installed app has no Back button to return from another document with.
async function showLicences() {
  const text = await (await fetch(new URL("licences.txt", FOLDER))).text();
  showInSheet(element("h1", { tabIndex: -1, autofocus: true }, "Licences"), element("pre", { id: "licences" }, text));
}

function aboutNotice({ screen }) {
  if (screen !== "settings") return null;
  const about = paragraph(`This app runs on this phone, and sends nothing anywhere. Version ${BUILD}.`, "soft");
  return element("div", {}, about, button("Licences", showLicences, "bare link"));
}

function drawNotices() {
  const pageData = document.body.dataset;
  const hideNotices = "underway" in pageData || ["card", "refusal"].includes(pageData.screen);
  const notices = [installNotice, copyNotice, updateNotice, aboutNotice].map((notice) => notice(pageData));
  document.getElementById("notices")?.replaceChildren(...(hideNotices ? [] : notices.filter(Boolean)));
}

onEachScreen(drawNotices);
onEachScreen(warnOfUnsavedTap);
addEventListener("kl:notices", () => ready.then(thumbLifted).then(() => changeScreen(drawNotices)));
addEventListener("kl:unsaved", () => ready.then(thumbLifted).then(warnOfUnsavedTap));

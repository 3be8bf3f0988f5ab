// Reminds the player to export the campaign out of the browser, and says when that was last done.

import { element } from "./banner.js";
import { button, choices, panel, paragraph, redraw } from "./panels.js";
import { localNotes } from "./storage.js";

const MANY_MOVES = 40;
const SCREENS_SHOWING_LAST_COPY = ["more", "campaigns", "files", "backups"];
const EXPORT_ADDRESS = /\/c\/(\d+)\/download\/(?:json|yaml)$/;

/** Saves how far the campaign has come. The next reminder counts moves and expansions from here. */
function resetReminder({ campaign, entries, expansions }) {
  localNotes.set(`offered ${campaign}`, { entries: Number(entries), expansions: Number(expansions) });
}

document.addEventListener("kl:download", ({ detail }) => {
  const pageData = document.body.dataset;
  const [, campaign] = String(detail.address).match(EXPORT_ADDRESS) ?? [];
  if (!campaign || campaign !== pageData.campaign) return;
  localNotes.set(`copied ${campaign}`, Date.now());
  resetReminder(pageData);
  redraw();
});

function lastCopyText(campaign) {
  const time = localNotes.get(`copied ${campaign}`);
  if (!time) return "No copy of this campaign has been kept yet.";
  return `Last copy kept: ${new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}.`;
}

function reasonToOffer(pageData) {
  const since = localNotes.get(`offered ${pageData.campaign}`);
  // A campaign counts from when it is first seen here, and again from wherever an undo has taken it.
  if (!since || pageData.entries < since.entries) return resetReminder(pageData);
  if (pageData.expansions > since.expansions) return "You have finished an expansion.";
  return pageData.entries - since.entries >= MANY_MOVES ? "You have played a good deal." : null;
}

export function copyNotice(pageData) {
  if (!pageData.campaign) return null;
  const [reason, last] = [reasonToOffer(pageData), paragraph(lastCopyText(pageData.campaign), "soft")];
  if (!reason) return SCREENS_SHOWING_LAST_COPY.includes(pageData.screen) ? last : null;
  const keep = element("a", { className: "button main", href: `/c/${pageData.campaign}/download/json`, download: "" }, "Keep a copy");
  const later = () => {
    resetReminder(pageData);
    redraw();
  };
  const why = paragraph(`${reason} This phone can lose what the app keeps, backups included.`);
  return panel("Keep a copy somewhere safe", why, last, choices(keep, button("Later", later)));
}

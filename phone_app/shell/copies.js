// Offers a copy of the campaign to keep outside the browser, and says when the last one was taken.

import { element } from "./banner.js";
import { button, choices, panel, paragraph, redraw } from "./panels.js";
import { notes } from "./storage.js";

const MANY_MOVES = 40;
const DATED_SCREENS = ["more", "campaigns", "files", "backups"];
const EXPORT = /\/c\/(\d+)\/download\/(?:json|yaml)$/;

/** Notes how far a campaign is. The next offer counts from here. */
function mark({ campaign, entries, expansions }) {
  notes.set(`offered ${campaign}`, { entries: Number(entries), expansions: Number(expansions) });
}

document.addEventListener("kl:download", ({ detail }) => {
  const facts = document.body.dataset;
  const [, campaign] = String(detail.address).match(EXPORT) ?? [];
  if (!campaign || campaign !== facts.campaign) return;
  notes.set(`copied ${campaign}`, Date.now());
  mark(facts);
  redraw();
});

function lastCopy(campaign) {
  const time = notes.get(`copied ${campaign}`);
  if (!time) return "No copy of this campaign has been kept yet.";
  return `Last copy kept: ${new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}.`;
}

function reasonToOffer(facts) {
  const since = notes.get(`offered ${facts.campaign}`);
  // A campaign counts from when it is first seen here, and again from wherever an undo has taken it.
  if (!since || facts.entries < since.entries) return mark(facts);
  if (facts.expansions > since.expansions) return "You have finished an expansion.";
  return facts.entries - since.entries >= MANY_MOVES ? "You have played a good deal." : null;
}

export function copyNotice(facts) {
  if (!facts.campaign) return null;
  const [reason, last] = [reasonToOffer(facts), paragraph(lastCopy(facts.campaign), "soft")];
  if (!reason) return DATED_SCREENS.includes(facts.screen) ? last : null;
  const keep = element("a", { className: "button main", href: `/c/${facts.campaign}/download/json`, download: "" }, "Keep a copy");
  const later = () => {
    mark(facts);
    redraw();
  };
  const why = paragraph(`${reason} This phone can lose what the app keeps, backups included.`);
  return panel("Keep a copy somewhere safe", why, last, choices(keep, button("Later", later)));
}

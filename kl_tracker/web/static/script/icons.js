// Explains the icon of a card that is tapped, unless that icon is part of a control.

import { on } from "./dom.js";
import { enqueue } from "./queue.js";
import { fetchScreen } from "./screen.js";
import { showInSheet } from "./sheet.js";

// The icons that the glossary knows by another name. A note's icon is the page's own, and is on no card.
const GLOSSARY_NAMES = { arrow: "upgrade", close: "mark", tag: "equip", note: "" };

function glossaryNameOf(picture) {
  const symbolId = picture.querySelector("use")?.getAttribute("href").split("#")[1];
  return symbolId ? (GLOSSARY_NAMES[symbolId] ?? symbolId) : "slash";
}

on("click", ".stage .icon, .stage [role=img]", (picture) => {
  const name = glossaryNameOf(picture);
  if (!name || picture.closest("a, button, summary")) return;
  const { campaign } = document.body.dataset;
  picture.dataset.meaning = `${campaign ? `/c/${campaign}` : ""}/icon/${name}`;
  enqueue(picture, async () => {
    const { page } = await fetchScreen(picture.dataset.meaning).finally(() => picture.classList.remove("waiting"));
    showInSheet(...page.querySelectorAll("#explained > *, #refusal .problem"));
    return true;
  });
});

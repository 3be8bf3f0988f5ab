// Scrolls the deck check's titles to the first letter that is tapped, or to the next one that has a title.

import { all, on } from "./dom.js";

on("click", "[data-go-to]", (key) => {
  const titles = all("#question [data-initial]");
  (titles.find((title) => title.dataset.initial >= key.dataset.goTo[0]) ?? titles[titles.length - 1]).scrollIntoView();
});

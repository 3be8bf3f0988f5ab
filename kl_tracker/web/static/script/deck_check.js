// Scrolls the deck check's titles to the first letter that is tapped.

import { on } from "./dom.js";

on("click", "[data-go-to]", (key) => {
  document.querySelector(`#question [data-initial="${CSS.escape(key.dataset.goTo[0])}"]`).scrollIntoView();
});

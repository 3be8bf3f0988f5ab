// Follows the page's links without loading the document again.

import { on } from "./dom.js";
import { download } from "./downloads.js";
import { enqueue } from "./queue.js";
import { visit } from "./screen.js";

on("click", 'a[href^="/"]', (link, event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return; // a new tab or window
  event.preventDefault();
  enqueue(link, async (current) => {
    await (current.matches("[download]") ? download : visit)(current.getAttribute("href"));
    return true;
  });
});

on("click", "[data-jump]", (button) => document.getElementById(button.dataset.jump).scrollIntoView());

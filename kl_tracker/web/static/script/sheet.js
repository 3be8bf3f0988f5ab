// Opens and closes the sheet, a dialog that slides over a screen to say what was not recorded, or to show a notice in full.

import { on } from "./dom.js";
import { changeScreen } from "./taps.js";

/** Shows elements in the sheet. If it is open already, they are added below what it says. */
export function showInSheet(...elements) {
  const sheet = document.getElementById("sheet");
  changeScreen(() => {
    if (sheet.open) return sheet.firstElementChild.append(...elements);
    sheet.firstElementChild.replaceChildren(...elements);
    sheet.showModal();
  });
}

export function showSheet(title, text) {
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const isOpen = document.getElementById("sheet").open;
  showInSheet(...(isOpen ? [] : [element("h1", title)]), element("p", text));
}

export function closeSheet() {
  document.getElementById("sheet").close();
}

on("click", "[data-sheet]", (button) => showInSheet(document.getElementById(button.dataset.sheet).content.cloneNode(true)));

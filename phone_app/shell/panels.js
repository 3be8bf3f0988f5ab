// Builds the elements of which the notices are made, in the page's own styles.

import { element } from "./banner.js";

export const button = (text, onclick, className = "") => element("button", { type: "button", className, onclick }, text);
export const paragraph = (text, className = "") => element("p", { className }, text);
export const choices = (...controls) => element("div", { className: "choices" }, ...controls);

export function panel(title, ...content) {
  return element("section", { className: "panel", ariaLabel: title }, element("h2", {}, title), ...content);
}

/** Asks notices.js to draw the notices again. */
export const redraw = () => dispatchEvent(new Event("kl:notices"));

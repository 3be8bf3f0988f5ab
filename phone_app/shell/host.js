// Takes the place of the page's own host.js: requests go to Python, and addresses follow the `#`.

import { element } from "./banner.js";
import { encoded } from "./bodies.js";
import { inWords } from "./failures.js";
import { inBrowser, relative, screenAddress } from "./place.js";
import { answer } from "./requests.js";

export const here = screenAddress;
export const pushAddress = (address) => history.pushState(null, "", inBrowser(address));
export const replaceAddress = (address) => history.replaceState(null, "", inBrowser(address));
export const onBackOrForward = (handle) => ready.then(() => addEventListener("popstate", handle));
export const reload = () => location.reload();
export const isReturning = () => true;

/** Tells the page that the first real screen is there. */
export let begin;
export const ready = new Promise((resolve) => (begin = resolve));

function responseOf({ address, status, headers, body }) {
  const response = new Response(body.length ? body : null, { status, headers });
  return Object.defineProperty(response, "url", { value: new URL(address, here()).href });
}

function notRecorded(address, error) {
  const words = [element("h1", {}, "Not recorded"), element("p", {}, inWords(error))];
  const refusal = element("div", { id: "refusal", className: "stack" }, ...words);
  return { address, status: 503, headers: { "content-type": "text/html" }, body: refusal.outerHTML };
}

/** Works as `fetch` does. A form that fails is answered with a refusal, since it has certainly changed nothing. */
export async function request(wanted, { method = "GET", body = null } = {}) {
  const address = relative(wanted);
  try {
    return responseOf(await answer({ method, address, ...(await encoded(body)) }));
  } catch (error) {
    if (method === "GET") throw error;
    return responseOf(notRecorded(address, error));
  }
}

// A link that is opened in a new tab, or copied, needs the address that the browser knows.
for (const type of ["contextmenu", "auxclick", "click"]) {
  addEventListener(type, (event) => {
    const link = event.target.closest?.('a[href^="/"]');
    if (!link || event.defaultPrevented) return;
    if (link.hasAttribute("download")) return event.preventDefault();
    const own = link.getAttribute("href");
    link.href = new URL(inBrowser(own), location.href);
    for (const next of ["pointerdown", "keydown"]) {
      addEventListener(next, () => link.setAttribute("href", own), { capture: true, once: true });
    }
  });
}

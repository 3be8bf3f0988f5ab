// Takes the place of the page's own host.js: requests go to Python, and addresses follow the `#`.

import { element } from "./banner.js";
import { encodeForm } from "./form_encoding.js";
import { errorMessage } from "./failures.js";
import { browserAddress, withoutOrigin, screenAddress } from "./addresses.js";
import { answer } from "./requests.js";

export const here = screenAddress;
export const pushAddress = (address) => history.pushState(null, "", browserAddress(address));
export const replaceAddress = (address) => history.replaceState(null, "", browserAddress(address));
export const onBackOrForward = (handle) => ready.then(() => addEventListener("popstate", handle));
export const reload = () => location.reload();
export const isReturning = () => true;

/** Tells the page that the first real screen is there. */
export let begin;
export const ready = new Promise((resolve) => (begin = resolve));

function toResponse({ address, status, headers, body }) {
  const response = new Response(body.length ? body : null, { status, headers });
  return Object.defineProperty(response, "url", { value: new URL(address, here()).href });
}

function notRecordedReply(address, error) {
  const words = [element("h1", {}, "Not recorded"), element("p", {}, errorMessage(error))];
  const refusal = element("div", { id: "refusal", className: "stack" }, ...words);
  return { address, status: 503, headers: { "content-type": "text/html" }, body: refusal.outerHTML };
}

/** Works as `fetch` does. A form that fails is answered with a refusal, since it has certainly changed nothing. */
export async function request(wanted, { method = "GET", body = null } = {}) {
  const address = withoutOrigin(wanted);
  try {
    return toResponse(await answer({ method, address, ...(await encodeForm(body)) }));
  } catch (error) {
    if (method === "GET") throw error;
    return toResponse(notRecordedReply(address, error));
  }
}

// A link that is opened in a new tab, or copied, needs the address that the browser knows.
for (const type of ["contextmenu", "auxclick", "click"]) {
  addEventListener(type, (event) => {
    const link = event.target.closest?.('a[href^="/"]');
    if (!link || event.defaultPrevented) return;
    if (link.hasAttribute("download")) return event.preventDefault();
    const originalHref = link.getAttribute("href");
    link.href = new URL(browserAddress(originalHref), location.href);
    for (const next of ["pointerdown", "keydown"]) {
      addEventListener(next, () => link.setAttribute("href", originalHref), { capture: true, once: true });
    }
  });
}

// Everything that the scripts ask of the server and of the browser's history. The phone app replaces this file.

const TIMEOUT_MS = 20_000; // a phone that has left the network may otherwise wait for minutes

/** Works as `fetch` does, but gives up if no answer begins to come. An upload may take any time. */
export async function request(address, options = {}) {
  const controller = new AbortController();
  const timer = options.body instanceof FormData ? null : setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    return await fetch(address, { ...options, signal: controller.signal });
  } finally {
    clearTimeout(timer);
  }
}

export const here = () => new URL(location.href);
export const pushAddress = (address) => history.pushState(null, "", address);
export const replaceAddress = (address) => history.replaceState(null, "", address);
export const onBackOrForward = (handle) => addEventListener("popstate", handle);
export const reload = () => location.reload();
export const isReturning = () => performance.getEntriesByType("navigation")[0]?.type !== "navigate";
export const ready = Promise.resolve();

// Says where this copy of the app is, and converts between a screen's address and the browser's.

export const FOLDER = new URL("..", import.meta.url); // ROOT/v/BUILD/
export const ROOT = new URL("../..", FOLDER);
export const BUILD = FOLDER.pathname.split("/").at(-2);

/** Names a database, a cache or a lock. Copies of the app under different paths of one host share none. */
export const storageName = (what) => `kl-tracker ${ROOT.pathname} ${what}`;
export const buildFolder = (build) => new URL(`v/${build}/`, ROOT);

/** Returns an address of the page without its origin, as Python takes it. */
export function withoutOrigin(address) {
  const url = new URL(address, screenAddress());
  return url.pathname + url.search + url.hash;
}

/** The screen's address follows the `#`, so that the host is never asked for it. */
export function screenAddress() {
  const address = location.hash.slice(1);
  return new URL(location.origin + (/^\/(?![/\\])/.test(address) ? address : "/"));
}

export const browserAddress = (address) => `${ROOT.pathname}#${withoutOrigin(address)}`;

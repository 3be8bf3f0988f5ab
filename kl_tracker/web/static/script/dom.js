// Small helpers that all the scripts share.

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

/** Listens on the document, so that the listener survives when the screen is replaced. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}

/** Stores values as JSON. A browser may forbid that, and the page then does without. */
const jsonStore = (storage) => ({
  get(key) {
    try {
      return JSON.parse(window[storage].getItem(key));
    } catch {
      return null;
    }
  },
  set(key, value) {
    try {
      if (value === null) window[storage].removeItem(key);
      else window[storage].setItem(key, JSON.stringify(value));
    } catch {}
  },
  removeAll(prefix) {
    try {
      for (const key of Object.keys(window[storage])) if (key.startsWith(prefix)) window[storage].removeItem(key);
    } catch {}
  },
});

export const tabStorage = jsonStore("sessionStorage"); // for as long as this tab is open
export const preferences = jsonStore("localStorage");

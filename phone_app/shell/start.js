// Runs first, and shows the last screen before anything heavier is loaded.

import { showFailure, showProgress } from "./banner.js";
import { showLastScreen } from "./last_screen.js";

const tryAgain = () => location.reload();

async function start() {
  if (!isSecureContext) return showFailure("This app works only at an address that begins with https://.", tryAgain);
  if (!(navigator.serviceWorker && navigator.locks && globalThis.indexedDB && globalThis.WebAssembly)) {
    return showFailure("This browser cannot keep a campaign. Use an up-to-date one, and not a private window.", tryAgain);
  }
  showProgress("Starting…");
  await showLastScreen();
  const { open } = await import("./opening.js");
  await open();
}

start().catch((error) => {
  console.error(error);
  showFailure("The app could not start. Check that this browser lets sites keep data, and try again.", tryAgain);
});

// Starts the app: fetches it if this is the first visit, starts Python, and hands the first screen to the page.

import { hideBanner, showFailure, showProgress } from "./banner.js";
import { download, isDownloaded, latestListing } from "./builds.js";
import { Failure, errorMessage } from "./failures.js";
import { begin, here, replaceAddress, request } from "./host.js";
import { saveScreenSoon, saveScreenWhenHidden } from "./last_screen.js";
import { BUILD, ROOT } from "./addresses.js";
import { Crash } from "./python.js";
import { switchToBuild, startPython } from "./requests.js";
import { readRecords } from "./storage.js";

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

async function downloadLatestBuild() {
  const listing = await latestListing();
  await download(listing, (done, all) => {
    showProgress(`Fetching the app: ${megabytes(done)} of ${megabytes(all)} MB`, done / all);
  });
  showProgress("Starting for the first time…");
  return listing.build;
}

/** Resolves once the service worker serves the app's files, even after a hard reload that bypassed it. */
async function waitForServiceWorker() {
  const { serviceWorker } = navigator;
  const script = new URL("service-worker.js", ROOT).href;
  const isControlled = () => serviceWorker.controller?.scriptURL === script;
  if (isControlled()) return;
  const controlled = new Promise((resolve) => serviceWorker.addEventListener("controllerchange", () => isControlled() && resolve()));
  (await serviceWorker.register(script)).active?.postMessage("claim");
  await controlled;
}

/** Makes sure that a build is downloaded and in use. Returns false if that is another build than this one. */
async function activateThisBuild() {
  const build = (await isDownloaded(BUILD)) ? BUILD : await downloadLatestBuild();
  await waitForServiceWorker();
  const [saved] = await readRecords("saved");
  if (saved && saved.build !== build && (await isDownloaded(saved.build))) return false;
  // The browser has dropped the build that was in use, or the host has a newer one than this document's.
  if ((saved?.build ?? BUILD) !== build) await switchToBuild(build, { anyway: true });
  return build === BUILD;
}

async function showFirstScreen() {
  startPython();
  const page = Promise.all([import("../static/script/screen.js"), import("./notices.js"), import("../static/page.js")]);
  const response = await request(here());
  const [{ onEachScreen, parse }] = await page;
  const { title, body } = await parse(response);
  replaceAddress(response.url.split("#")[0] + here().hash);
  document.title = title;
  document.body.replaceWith(body);
  hideBanner();
  onEachScreen(saveScreenSoon);
  saveScreenWhenHidden();
  begin();
}

export async function open() {
  try {
    if (await activateThisBuild()) await showFirstScreen();
    else location.reload();
  } catch (error) {
    if (!(error instanceof Failure)) console.error(error);
    if (error instanceof Crash) replaceAddress("/campaigns"); // the last screen may be what it cannot draw
    showFailure(`The app could not start. ${errorMessage(error)}`, () => location.reload());
  }
}

// Starts the app: fetches it if this is the first visit, starts Python, and hands the first screen to the page.

import { hideBanner, showFailure, showProgress } from "./banner.js";
import { download, isWhole, latestListing } from "./builds.js";
import { Failure, inWords } from "./failures.js";
import { begin, here, replaceAddress, request } from "./host.js";
import { keepScreenSoon, keepScreenWhenHidden } from "./last_screen.js";
import { BUILD, ROOT } from "./place.js";
import { Crash } from "./python.js";
import { handOverTo, startPython } from "./requests.js";
import { readRecords } from "./storage.js";

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

async function fetchTheApp() {
  const listing = await latestListing();
  await download(listing, (done, all) => {
    showProgress(`Fetching the app: ${megabytes(done)} of ${megabytes(all)} MB`, done / all);
  });
  showProgress("Starting for the first time…");
  return listing.build;
}

/** From here on the service worker answers for the app's files, also after a reload that went past it. */
async function comeUnderServiceWorker() {
  const { serviceWorker } = navigator;
  const script = new URL("service-worker.js", ROOT).href;
  const isUnder = () => serviceWorker.controller?.scriptURL === script;
  if (isUnder()) return;
  const under = new Promise((resolve) => serviceWorker.addEventListener("controllerchange", () => isUnder() && resolve()));
  (await serviceWorker.register(script)).active?.postMessage("claim");
  await under;
}

/** Returns false if another build has to take this one's place. */
async function becomeTheBuildInUse() {
  const build = (await isWhole(BUILD)) ? BUILD : await fetchTheApp();
  await comeUnderServiceWorker();
  const [saved] = await readRecords("saved");
  if (saved && saved.build !== build && (await isWhole(saved.build))) return false;
  // The browser has dropped the build that was in use, or the host has a newer one than this document's.
  if ((saved?.build ?? BUILD) !== build) await handOverTo(build, { anyway: true });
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
  onEachScreen(keepScreenSoon);
  keepScreenWhenHidden();
  begin();
}

export async function open() {
  try {
    if (await becomeTheBuildInUse()) await showFirstScreen();
    else location.reload();
  } catch (error) {
    if (!(error instanceof Failure)) console.error(error);
    if (error instanceof Crash) replaceAddress("/campaigns"); // the last screen may be what it cannot draw
    showFailure(`The app could not start. ${inWords(error)}`, () => location.reload());
  }
}

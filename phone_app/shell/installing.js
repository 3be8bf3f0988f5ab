// Asks the browser to keep the app's storage, and where it will not, shows how to install the app.

import { element } from "./banner.js";
import { button, choices, panel, paragraph, redraw } from "./panels.js";
import { localNotes } from "./storage.js";

const IS_APPLE = "standalone" in navigator;
const INSTALL_STEPS = IS_APPLE
  ? ["Tap the browser's Share button.", "Choose “Add to Home Screen”.", "Open Kingdom from the Home Screen."]
  : ["Open the browser's menu.", "Choose “Install” or “Add to Home screen”.", "Open Kingdom from there."];
const SAFETY_SCREENS = ["files", "backups"];

let isPersistent = localNotes.get("persistent");
let installPrompt = null;

const isInstalled = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;

// Firefox asks the player, who may never answer.
async function askToPersist() {
  const granted = Boolean(await navigator.storage?.persist?.().catch(() => false));
  localNotes.set("persistent", granted);
  if (granted === Boolean(isPersistent)) return;
  isPersistent = granted;
  redraw();
}

askToPersist();
addEventListener("appinstalled", askToPersist);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  redraw();
});

function install() {
  installPrompt.prompt();
  installPrompt = null;
  redraw();
}

function decline() {
  localNotes.set("plays in the browser", true);
  redraw();
}

function installPanel(title, why, ...more) {
  const steps = installPrompt ? [] : [element("ol", {}, ...INSTALL_STEPS.map((step) => element("li", {}, step)))];
  const buttons = [...(installPrompt ? [button("Install", install, "main")] : []), ...more];
  return panel(title, paragraph(why), ...steps, ...(buttons.length ? [choices(...buttons)] : []));
}

export function installNotice({ screen, campaign }) {
  if (isPersistent || isInstalled()) return null;
  if (!campaign && screen === "start" && !localNotes.get("plays in the browser")) {
    const why = "A browser may erase what a site keeps, and your campaigns with it. An installed app is safer.";
    const appleNote = IS_APPLE ? " It has storage of its own, so begin there." : "";
    return installPanel("Install the app first", why + appleNote, button("Play in the browser anyway", decline));
  }
  if (!campaign || !SAFETY_SCREENS.includes(screen)) return null;
  const why = "This browser has not promised to keep your campaigns or their backups.";
  const appleNote = IS_APPLE ? " The installed app starts empty: keep a copy here, and upload it there." : "";
  return installPanel("Install the app", why + appleNote);
}

// Asks the browser to keep the app's storage, and where it will not, shows how to install the app.

import { element } from "./banner.js";
import { button, choices, panel, paragraph, redraw } from "./panels.js";
import { notes } from "./storage.js";

const IS_APPLE = "standalone" in navigator;
const STEPS = IS_APPLE
  ? ["Tap the browser's Share button.", "Choose “Add to Home Screen”.", "Open Kingdom from the Home Screen."]
  : ["Open the browser's menu.", "Choose “Install” or “Add to Home screen”.", "Open Kingdom from there."];
const SAFETY_SCREENS = ["files", "backups"];

let isPersistent = notes.get("persistent");
let prompt = null;

const isInstalled = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;

// Firefox asks the player, who may never answer.
async function askToPersist() {
  const granted = Boolean(await navigator.storage?.persist?.().catch(() => false));
  notes.set("persistent", granted);
  if (granted === Boolean(isPersistent)) return;
  isPersistent = granted;
  redraw();
}

askToPersist();
addEventListener("appinstalled", askToPersist);
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  prompt = event;
  redraw();
});

function install() {
  prompt.prompt();
  prompt = null;
  redraw();
}

function decline() {
  notes.set("plays in the browser", true);
  redraw();
}

function guide(title, why, ...more) {
  const steps = prompt ? [] : [element("ol", {}, ...STEPS.map((step) => element("li", {}, step)))];
  const buttons = [...(prompt ? [button("Install", install, "main")] : []), ...more];
  return panel(title, paragraph(why), ...steps, ...(buttons.length ? [choices(...buttons)] : []));
}

export function installNotice({ screen, campaign }) {
  if (isPersistent || isInstalled()) return null;
  if (!campaign && screen === "start" && !notes.get("plays in the browser")) {
    const why = "A browser may erase what a site keeps, and your campaigns with it. An installed app is safer.";
    const own = IS_APPLE ? " It has storage of its own, so begin there." : "";
    return guide("Install the app first", why + own, button("Play in the browser anyway", decline));
  }
  if (!campaign || !SAFETY_SCREENS.includes(screen)) return null;
  const why = "This browser has not promised to keep your campaigns or their backups.";
  const moving = IS_APPLE ? " The installed app starts empty: keep a copy here, and upload it there." : "";
  return guide("Install the app", why + moving);
}

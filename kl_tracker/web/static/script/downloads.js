// Hands a file to the player: by the share sheet on a phone that has one, and otherwise as a download.

import { request } from "./host.js";
import { parse } from "./screen.js";
import { closeSheet, showInSheet, showSheet } from "./sheet.js";

const KEEP_LINK_MS = 60_000;

/** Resolves to `shared`, `cancelled`, `unable`, or `late` if the browser wants a fresh tap. */
async function share(file) {
  // Chrome shares only the kinds of file that it knows, and YAML and JSON are not among them.
  const isUnshareableType = /\.(yaml|json)$/.test(file.name);
  const files = [isUnshareableType ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : file];
  if (!matchMedia("(pointer: coarse)").matches || !navigator.canShare?.({ files })) return "unable";
  try {
    await navigator.share({ files });
    return "shared";
  } catch (error) {
    return { AbortError: "cancelled", NotAllowedError: "late" }[error.name] ?? "unable";
  }
}

function save(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_LINK_MS);
}

/** Saves a file that could not be shared, and announces that the player has it. */
function finishDownload(outcome, file, address) {
  if (outcome === "cancelled") return false;
  if (outcome !== "shared") save(file);
  document.dispatchEvent(new CustomEvent("kl:download", { detail: { address } }));
  return true;
}

function showShareButton(file, address) {
  const button = Object.assign(document.createElement("button"), { className: "main", textContent: "Share" });
  button.addEventListener("click", async () => {
    closeSheet();
    finishDownload(await share(file), file, address);
  });
  showSheet("The file is ready", file.name);
  showInSheet(button);
  return false;
}

/** Fetches a file and hands it over. Resolves to true if the player has it by then. */
export async function download(address) {
  const response = await request(address);
  if (!response.ok) {
    showInSheet((await parse(response)).getElementById("refusal"));
    return false;
  }
  const name = decodeURIComponent(response.headers.get("content-disposition").split("''")[1]);
  const file = new File([await response.blob()], name, { type: response.headers.get("content-type").split(";")[0] });
  const outcome = await share(file);
  return outcome === "late" ? showShareButton(file, address) : finishDownload(outcome, file, address);
}

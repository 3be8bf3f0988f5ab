// Shows the bar that says that the app is starting or updating. The screen takes no tap while it is there.

export function element(tag, properties = {}, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

const statusText = element("p", { role: "status" });
const bar = element("progress", { ariaLabel: "Progress" });
const banner = element("div", { id: "banner" });

function show(text, control) {
  if (statusText.textContent !== text) statusText.textContent = text;
  if (!banner.contains(control)) banner.replaceChildren(statusText, control);
  if (!banner.isConnected) document.documentElement.append(banner);
  document.body.inert = true;
}

/** `share` is how much is done, from 0 to 1, where that is known. */
export function showProgress(text, share) {
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  show(text, bar);
}

export function showFailure(text, tryAgain) {
  show(text, element("button", { onclick: tryAgain }, "Try again"));
}

export function hideBanner() {
  banner.remove();
  document.body.inert = false;
}

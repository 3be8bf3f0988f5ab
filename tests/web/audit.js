// Every control can be scrolled to, is then on top, is large enough for a thumb, and has a name.
// No field has type under 16 px. Nothing is wider than the screen, and no ordinary word is broken in the middle.
() => {
  const within = document.querySelector("dialog[open]") ?? document.body;
  const faults = document.documentElement.scrollWidth > 360 ? ["too wide"] : [];
  const top = scrollY;
  for (const one of within.querySelectorAll("a, button, summary, select, input:not([type=hidden])")) {
    if (!one.checkVisibility({ visibilityProperty: true })) continue;
    const target = ["checkbox", "radio"].includes(one.type) ? one.closest("label") : one;
    target.scrollIntoView({ block: "center" });
    const box = target.getBoundingClientRect();
    const hits = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const [hit] = hits;
    const name = one.ariaLabel || one.getAttribute("aria-labelledby") || (one.closest("label") || one).innerText.trim();
    if (!target.contains(hit) || box.height < 43.5 || box.width < 43.5 || !name) faults.push(one.outerHTML.slice(0, 160));
    const isTypedIn = one.matches("select, input:not([type=checkbox], [type=radio])");
    if (isTypedIn && parseFloat(getComputedStyle(one).fontSize) < 16) faults.push(`Safari zooms in on: ${name}`);
  }
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\b[A-Za-z]{3,11}\b/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((line) => line.top)).size > 1) faults.push(`broken: ${word[0]}`);
    }
  }
  scrollTo(0, top);
  return within.querySelectorAll("h1").length === 1 ? faults : [...faults, "not one h1"];
}

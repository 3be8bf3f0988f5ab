"""The page in headless Chromium on a small phone. KL_SHOTS names a folder for screenshots."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers import FULL_VOYAGE, KL
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
QUIET = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
HOME = "  - fk:1-22\n  - fk:52-65\n  - fk:76-97\n  - fk:110-133\n"
pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("KL_NEEDS_BROWSER"), reason="Chromium is not installed"
)

# Every control can be scrolled to, is then on top, is large enough for a thumb, and has a name.
AUDIT = """() => {
  for (const one of document.getAnimations()) if (one.animationName === "settle") one.finish();
  const faults = document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [];
  for (const one of document.querySelectorAll("a, button, summary, select, input:not([type=hidden])")) {
    if (!one.checkVisibility()) continue;
    const target = one.type === "checkbox" ? one.closest("label") : one;
    target.scrollIntoView({block: "center"});
    const box = target.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const name = one.ariaLabel || one.getAttribute("aria-labelledby")
      || (one.closest("label") || one).innerText.trim();
    if (!target.contains(hit) || box.height < 43.5 || box.width < 43.5 || !name)
      faults.push(one.outerHTML.slice(0, 120));
  }
  scrollTo(0, 0);
  return document.querySelectorAll("h1").length === 1 ? faults : [...faults, "not one h1"];
}"""


class Phone:
    def __init__(self, page):
        self.page = page

    def tap(self, name, role="button"):
        self.page.get_by_role(role, name=name).first.tap()
        return self

    def pick(self, *labels):
        for label in labels:
            self.tap(label, "checkbox")
        return self.tap("Next")

    def sees(self, text, shot=None):
        expect(self.page.locator("body")).to_contain_text(text, timeout=30_000)
        self.page.wait_for_load_state()
        assert self.page.evaluate(AUDIT) == []
        if shot and os.environ.get("KL_SHOTS"):
            self.page.screenshot(path=Path(os.environ["KL_SHOTS"]) / f"{shot}.png")
        return self


@pytest.fixture
def phone(kl):
    table = (FULL_VOYAGE / "table.yaml").read_text().replace("kingdom:\n", f"kingdom:\n{HOME}", 1)
    table = table.replace(" 89, 91,", "").replace(
        "  - {card: 90, stage: 4}\n", ""
    )  # two rounds before the end
    kl("new Avalon --from", kl.file("table.yaml", table))
    with (
        subprocess.Popen([*KL, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as driver,
    ):
        try:
            address = server.stdout.readline().split()[-1]
            browser = driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)
            page = browser.new_page(
                viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True, device_scale_factor=2
            )
            trouble = []
            page.on("request", lambda request: request.url.startswith(address) or trouble.append(request.url))
            page.on("pageerror", lambda error: trouble.append(str(error)))
            page.on(
                "console", lambda message: "Content Security" in message.text and trouble.append(message.text)
            )
            page.goto(address)
            yield Phone(page)
            assert trouble == []
        finally:
            server.terminate()


def test_the_last_rounds_and_card_159_by_taps_alone(kl, phone):
    home = kl.json("score")["kingdom_fame"]
    phone.sees("Fleet", "cards").tap("Workshop", "link").sees("Turn to Craftsman", "card")
    phone.tap("Turn to Craftsman").sees("Upgraded Workshop", "turned").tap("Undo").sees("Undid turn")
    phone.tap("Cards", "link").tap("Historian", "link").tap("Mark").sees("10 of 16", "marked")
    phone.page.get_by_text("Sticker", exact=True).tap()
    phone.page.get_by_text("Other moves").tap()
    phone.sees("Destroy").tap("5 fame").sees("Put sticker 10")
    phone.tap("Round", "link").sees("Card 89 is on top", "round").tap("Next round")
    phone.sees("in play as the round ends", "in-play").pick()
    phone.sees("Which side", "side").tap("Improved Logistics").sees("Record all this?", "confirm").tap(
        "Record"
    )
    phone.sees("Discovered Improved Logistics", "recorded").tap("Round", "link").tap("Next round")
    phone.sees("in play as the round ends").pick().sees("Record all this?").tap("Record").sees(
        "The voyage is over"
    )
    phone.tap("Round", "link").tap("Plan the journey", "link").sees("Most growth", "plan")
    phone.tap("Round", "link").tap("Card 159").sees("planner's help").tap("I choose myself")
    phone.sees("Kept:", "goal").tap("keep it").sees("0 of 12 routes").tap("Back").sees("Kept:").tap(
        "purge it"
    )
    phone.sees("0 of 12 routes", "trade").pick("Ship (dl:6)", "Convoy (dl:83)", "Improved Logistics")
    phone.sees("0 of 8 seats").pick("(fk:48)", "(fk:66)", "Historian", "(70)", "Workshop", "Volcano House")
    phone.sees("which crates").pick("Large Crate", "Crate (dl:88)")
    phone.sees("3 crate places").pick("Mahogany Bed", "Free Parrot", "Relics")
    phone.sees("What you will do", "checklist").tap("Record").sees("Recorded", "finished")
    # As in the worked example, plus the Historian's mark and sticker and the larger home.
    assert kl.json("path")["entries"][-2]["fame"] == 117
    assert kl.total() == 733 + (home - 351) + 2 + 5
    phone.tap("fame", "link").sees("Journey home", "score")


def test_search_glossary_keyboard_and_the_dark_look(kl, phone):
    page = phone.page
    page.get_by_role("searchbox").fill("convoy")
    expect(page.locator(".tile:visible")).to_have_count(2)
    page.get_by_role("searchbox").fill("tag:expedition")
    page.keyboard.press("Enter")
    phone.sees("Fleet 1 card")
    for _ in range(5):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    phone.sees("Turn to Nin'Gari Guards")
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    phone.tap("Glossary", "link").sees("Undiscover", "glossary-dark").tap("More", "link").sees(
        "Last moves", "more-dark"
    )
    phone.tap("Cards", "link").tap("Historian", "link").sees("Mark", "card-dark")
    box = page.get_by_role("button", name="Mark", exact=True).bounding_box()
    page.evaluate("document.title = 'before the tap'")
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    page.wait_for_function("() => document.title !== 'before the tap' && document.querySelector('nav')")
    page.evaluate("document.getAnimations().forEach(one => { one.currentTime = 0; one.pause(); })")
    page.touchscreen.tap(
        box["x"] + 20, box["y"] + 20
    )  # the second tap, landing on the page that the first one loaded
    page.evaluate("document.getAnimations().forEach(one => one.play())")
    phone.sees("10 of 16")
    assert kl.cards()["dl:25"]["marks"] == 10

"""No move that was shown is lost, and the player is told of each one that was not recorded."""

import pytest
from playwright.sync_api import expect

from tests.phone_app.device import PATIENCE, SHELL

pytestmark = pytest.mark.slow

NOTE_THE_ORDER = """() => {
    window.order = [];
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
        const { transaction } = this;
        const note = () => order.push(transaction.durability);
        if (key === "kl.sqlite") transaction.addEventListener("complete", note);
        return put.call(this, value, key);
    };
    new MutationObserver(() => order.push("shown")).observe(document.documentElement, { childList: true });
}"""
HOLD_THE_FILES_LOCK = f"""async () => {{
    const name = (await {SHELL}("addresses.js")).storageName("files");
    await new Promise((held) => {{
        navigator.locks.request(name, () => new Promise((letGo) => held(void (window.letGo = letGo))));
    }});
}}"""
# These run in the worker. The second throws an error through Python's own frames, which is fatal to it.
NEVER_ANSWER_A_FORM = """() => {
    const answer = onmessage;
    onmessage = (event) => event.data.request.method === "GET" ? answer(event) : console.log("a form");
}"""
CRASH_IN_A_FORM = """() => {
    const [answer, crash] = [onmessage, () => { throw new RangeError("crash") }];
    onmessage = (event) => {
        if (event.data.request.method === "POST") crypto.getRandomValues = crash;
        answer(event);
    };
}"""


def is_told(tab, words):
    expect(tab.sheet()).to_contain_text(words, timeout=PATIENCE)
    return tab


def test_a_move_is_on_the_disk_before_it_is_shown_and_outlives_a_kill(phone):
    tab = phone.open()
    tab.page.evaluate(NOTE_THE_ORDER)
    tab.tap("Box 1:").has_fame(202)
    assert tab.page.evaluate("order") == ["strict", "shown"]
    for box, total in ((2, 204), (3, 207)):
        tab.press(f"Box {box}:").has_fame(total)
        phone.kill()
        tab = phone.open().has_fame(total)
        expect(tab.sheet()).to_be_hidden()


def test_a_move_that_a_kill_cuts_short_is_reported_once(phone):
    tab = phone.open().tap("Box 1:").has_fame(202)
    tab.page.workers[0].evaluate(NEVER_ANSWER_A_FORM)
    with tab.page.expect_console_message(lambda said: said.text == "a form"):
        tab.press("Box 2:")
    tab.saved_files()  # waits for the browser's storage to come to rest
    phone.kill()
    tab = is_told(phone.open(), "before your last tap could be saved").has_fame(202)
    tab.sees("Not recorded", "app-killed").tap("Close").reload()
    expect(tab.sheet()).to_be_hidden()
    tab.tap("Box 2:").has_fame(204)


def test_two_tabs_take_turns_and_lose_nothing(phone):
    one, other = phone.open(), phone.open()
    one.page.evaluate(HOLD_THE_FILES_LOCK)
    one.press("Box 1:"), other.press("Box 1:")
    one.page.evaluate("letGo()")
    one.settled().has_fame(202), other.settled()
    (late,) = [tab for tab in (one, other) if tab.sheet().is_visible()]
    is_told(late, "That did not work").tap("Close")
    other.has_fame(202).settled().tap("Box 2:")
    one.has_fame(204).settled().tap("Box 3:").has_fame(207)
    phone.kill()
    phone.open().has_fame(207)


def test_a_crash_of_python_loses_only_its_own_move_and_says_so(phone):
    tab = phone.open().tap("Box 1:").has_fame(202)
    before = tab.saved_files()
    tab.page.workers[0].evaluate(CRASH_IN_A_FORM)
    is_told(tab.tap("Box 2:"), "stopped unexpectedly").sees("Not recorded", "app-crash").has_fame(202)
    assert tab.saved_files() == before
    tab.tap("Close").tap("Box 2:").has_fame(204)


def test_a_full_phone_records_nothing_and_says_so(phone):
    phone.tell_the_browser("Storage.overrideQuotaForOrigin", quotaSize=1)
    tab = phone.open()
    is_told(tab.tap("Box 1:"), "no room left").sees("Not recorded", "app-full").tap("Close")
    tab.tab("Score").has_fame(200)  # Python has forgotten the move as well
    phone.close()
    phone.open("/c/1/card/dl:21").has_fame(200).tap("Box 1:").has_fame(202)


def test_a_later_start_shows_the_last_screen_and_takes_no_tap_until_it_works(phone, host):
    host.stop()
    waiting = phone.open()
    waiting.page.evaluate(HOLD_THE_FILES_LOCK)
    tab = phone.visit().shows("Fleet Maneuvers").shows("Starting…")
    expect(tab.page.locator("body")).to_have_attribute("inert", "")
    expect(tab.page.get_by_role("progressbar")).to_be_visible()
    tab.shot("app-starting")
    waiting.page.evaluate("letGo()")
    tab.settled().tap("Box 1:").has_fame(202)


def test_a_snapshot_that_is_spoilt_costs_only_time(phone):
    tab = phone.open()
    spoilt = tab.page.evaluate(f"""async () => {{
        const {{ BUILD, FOLDER, storageName }} = await {SHELL}("addresses.js");
        const cache = await caches.open(storageName(`build ${{BUILD}}`));
        const address = new URL("snapshot", FOLDER);
        const kept = await cache.match(address);
        const bytes = new Uint8Array(await kept.arrayBuffer()).fill(255, 1_000_000);
        await cache.put(address, new Response(bytes, {{ headers: kept.headers }}));
        return bytes.length;
    }}""")
    assert spoilt > 1_000_000
    tab.reload().tap("Box 1:").has_fame(202)

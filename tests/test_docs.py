"""The docs' commands and sample files are run, so that they cannot go stale."""

import re

from helpers import ROOT, command_names

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS.glob("*.md")]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_walk_through(kl, monkeypatch):
    monkeypatch.chdir(kl.folder)
    for step in "".join(blocks("scripting.md", "console")).split("$ kl ")[1:]:
        command, *shown = step.splitlines()
        printed = kl(command).splitlines()
        assert [line for line in shown if line != "..." and line not in printed] == [], (command, printed)
    assert kl.json("status")["standing"] == "Distant Lands is finished"


def test_the_sample_files(kl):
    table, plan = blocks("files.md", "yaml")
    kl.table(table)
    assert "fk:109" in kl.plainly("finish --plan", kl.file("plan.yaml", plan))["joined"]
    (kl.home / "sets").mkdir()
    (kl.home / "sets" / "promo.yaml").write_text(*blocks("card-data.md", "yaml"))
    assert "Lighthouse" in kl("discover promo:1")


def test_commands_and_links_exist():
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        assert {*re.findall(r"`kl ([a-z]+)", text)} <= {*command_names(), "data"}, page
        for link, heading in re.findall(r"\]\((?!https)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / link if link else page
            assert target.exists(), (page, link)
            assert not heading or heading in anchors(target), (page, link, heading)


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(
        r"^python3 .*pytest$", (ROOT / "README.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    assert command in (ROOT / ".ci" / "run").read_text().splitlines()

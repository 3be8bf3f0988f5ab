"""Uses each dependency once, through the `kl` that is installed beside this Python."""

import json
import os
import subprocess
import sys
import zipfile
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

KL = str(Path(sys.executable).with_name("kl"))
OFFICE = "http://schemas.openxmlformats.org"
LINK = f"{OFFICE}/officeDocument/2006/relationships"


def kl(*arguments: str, lines: str = "", status: int = 0, **env: str) -> str:
    done = subprocess.run(
        [KL, *arguments], input=lines, capture_output=True, encoding="utf-8", env=os.environ | env
    )
    assert done.returncode == status, f"kl {' '.join(arguments)}: {done.stdout[-500:]}{done.stderr}"
    return done.stdout + done.stderr


def stages() -> dict[str, int]:
    return {card["id"]: card["stage"] for card in json.loads(kl("list", "--json"))["cards"]}


def check_help() -> None:
    assert "Usage: kl" in kl("--help")
    names = [name for panel in json.loads(kl("help", "--json"))["groups"].values() for name in panel]
    # At the prompt, one process explains them all.
    shown = kl("play", lines="".join(f"help {name}\n" for name in [*names, "data check"]))
    assert len(names) > 50 and not [name for name in names if f"Usage: {name}" not in shown]
    assert "No such option" in kl("status", "--nonsense", status=2)


def check_demo() -> None:
    assert "under Purged Fame: 16" in kl("demo")


def check_move() -> None:
    Path("table.yaml").write_text("kingdom: [fk:1, fk:2]", encoding="utf-8")
    kl("new", "Łódź", "--base", "--base-printing", "first", "--from", "table.yaml")
    kl("turn", "1")
    assert stages() == {"fk:1": 2, "fk:2": 1} and "Łódź" in kl("status")
    assert "Plains" in kl("card", "1") and "Plains" in kl("list")
    assert kl(_KL_COMPLETE="complete_bash", COMP_WORDS="kl turn 2", COMP_CWORD="2").split() == ["2"]


def check_export_and_import() -> None:
    for name in ("copy.yaml", "copy.json", "copy.csv"):
        kl("export", name)
        kl("import", name, "--name", name)
        assert stages() == {"fk:1": 2, "fk:2": 1}, name
    kl("export", "~/sheet.html", HOME=str(Path.cwd()))
    assert Path("sheet.html").exists()
    Path("windows.csv").write_bytes("card,note\nfk:3,Forêt d'été près du château\n".encode("cp1252"))
    kl("import", "windows.csv")
    assert "Forêt" in kl("list")
    kl("backup")
    kl("doctor")


def check_workbook() -> None:
    """Imports a workbook whose second sheet has an error that only newer versions of Excel write."""
    cells = {
        "Cards": ['t="inlineStr"><is><t>card</t></is>', 't="inlineStr"><is><t>fk:4</t></is>'],
        "Notes": ['t="e"><v>#SPILL!</v>'],
    }
    main = f'xmlns="{OFFICE}/spreadsheetml/2006/main"'
    links = f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{{}}</Relationships>'
    link = f'<Relationship Id="{{}}" Type="{LINK}/{{}}" Target="{{}}.xml"/>'
    with zipfile.ZipFile("spill.xlsx", "w") as book:
        book.writestr("_rels/.rels", links.format(link.format("book", "officeDocument", "xl/workbook")))
        sheets = "".join(
            f'<sheet name="{name}" sheetId="{n}" r:id="{name}"/>' for n, name in enumerate(cells, 1)
        )
        book.writestr(
            "xl/workbook.xml", f'<workbook {main} xmlns:r="{LINK}"><sheets>{sheets}</sheets></workbook>'
        )
        targets = "".join(link.format(name, "worksheet", f"worksheets/{name}") for name in cells)
        book.writestr("xl/_rels/workbook.xml.rels", links.format(targets))
        for name, column in cells.items():
            rows = "".join(f'<row r="{n}"><c r="A{n}" {cell}</c></row>' for n, cell in enumerate(column, 1))
            book.writestr(
                f"xl/worksheets/{name}.xml", f"<worksheet {main}><sheetData>{rows}</sheetData></worksheet>"
            )
    kl("import", "spill.xlsx")
    assert stages() == {"fk:4": 1}


def check_page() -> None:
    with subprocess.Popen([KL, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            connection = HTTPConnection(urlsplit(server.stdout.readline().split()[-1]).netloc, timeout=60)
            address: str | None = "/"
            while address:
                connection.request("GET", address)
                answer = connection.getresponse()
                page, address = answer.read().decode(), answer.getheader("location")
            assert answer.status == 200 and "Wild Grass" in page, page[:500]
        finally:
            server.terminate()


with TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ |= {"KL_HOME": str(Path(folder) / "home"), "KL_DEBUG": "1"}
    for check in (check_help, check_demo, check_move, check_export_and_import, check_workbook, check_page):
        check()
        print(f"{check.__name__}: passed", flush=True)

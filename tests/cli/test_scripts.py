"""`kl` as a script uses it: lines from a file, paths with ~, and output that goes to a file."""

import os
import subprocess

import pytest
from helpers import KL
from piping import piped

from kl_tracker.cli import session
from kl_tracker.cli.wording import worded
from kl_tracker.offers import offer


@pytest.mark.parametrize(
    "bad",
    ["turn 999", "nonsense", "mrak 21 3", "upgarde the bay", "m21 m999", "mark 21 --what", "serve", "u79"],
)
def test_a_file_of_moves_stops_at_the_first_refused_line(kl, bad):
    kl.table("kingdom: [21, 79]")
    done = piped("play", lines=f"m21\n\n{bad}\nm21\n".encode())
    assert (done.returncode, kl.cards()["dl:21"]["marks"]) == (1, 1)
    assert f'line 3, "{bad}"' in done.stderr.decode()


def test_a_file_from_notepad_runs_to_its_end_in_any_code_page(kl):
    kl.table("kingdom: [21]")
    lines = "m21\r\n# the second round\r\n#21\r\nnote 21 Łódź\r\nm21\r\nlist\r\nq\r\nm21\r\n".encode(
        "utf-8-sig"
    )
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*KL, "play"], input=lines, capture_output=True, env=env)
    card = kl.cards()["dl:21"]
    assert (done.returncode, card["marks"], card["note"]) == (0, 2, "Łódź") and "Łódź" in done.stdout.decode()


@pytest.mark.parametrize("encoding", ["cp1250", "utf-16"])
def test_a_file_in_another_encoding_is_refused(kl, encoding):
    kl.table("kingdom: [21]")
    before = kl.stored()
    done = piped("play", lines="note 21 Łódź\n".encode(encoding))
    assert (done.returncode, kl.stored()) == (1, before) and b"UTF-8" in done.stderr


def test_a_refusal_keeps_its_letters_under_a_code_page(kl):
    assert "Łódź" in piped("switch", "Łódź", encoding="cp437").stderr.decode()


def test_a_tilde_is_the_home_folder_in_every_path(kl, monkeypatch):
    (home := kl.folder / "player").mkdir()
    monkeypatch.chdir(kl.folder)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    (home / "table.yaml").write_text("{kingdom: [], fleet: [66, 17], next_card: 92}", encoding="utf-8")
    kl("new A --from ~/table.yaml")
    for line in ("export ~/a.json", "story --out ~/a.html", "plan --out ~/plan.yaml", "export ~a.json"):
        kl(line)
    kl("import ~/a.json --name B")
    assert {path.name for path in home.iterdir()} == {"table.yaml", "a.json", "a.html", "plan.yaml"}
    assert (kl.folder / "~a.json").exists()


def test_nothing_at_the_prompt_tells_the_player_to_type_kl(kl):
    kl("new A --between")
    kl("add X")
    kl("undo")
    with session.prompt_session():
        shown = [kl.run(line) for line in ("status", "log", "story", "score", "restore", "list", "turn")]
    assert not [result for result in shown if "kl " in result.out + result.err]
    assert "kl redo" in kl("log")


@pytest.mark.parametrize(
    ("name", "word"),
    [("Łódź", "Łódź"), ("Nin'Gari", '"Nin\'Gari"'), ("a; b", '"a; b"'), ("$HOME", "'$HOME'")],
)
def test_a_name_in_an_offered_command_stays_text(name, word):
    assert worded("", [offer("go", "switch", name=name)]) == f" To go, run kl switch {word}."


def test_rich_s_markup_in_a_player_s_text_stays_text(kl):
    text = "[red]x[/] :smile: [/b]"
    assert text in kl("new --between", text)
    assert text in kl("add --fame 3", text)
    for line in ("status", "campaigns", "list", "score", "log", "story", "card own:1"):
        assert text in kl(line), line
    assert text in kl.run("", text).err

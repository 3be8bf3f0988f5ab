"""Tests what the build of the phone app refuses, and what it writes."""

import gzip
import json
import lzma
import os
import re
import subprocess
import sys
import tomllib

import pytest
from helpers import ROOT
from packaging.requirements import Requirement

from phone_app import licences, output, website
from phone_app.downloads import PINS
from phone_app.errors import BuildError
from tests.phone_app.building import needs, run_the_build

# These serve the terminal or `kl serve`.
NOT_ON_A_PHONE = {"ifaddr", "platformdirs", "prompt-toolkit", "rich", "segno", "typer", "uvicorn"}
WHEELS = PINS["wheels"] | PINS["linux-wheels"]


def fake_build(name):
    listing = {"app": "kl-tracker", "build": name, "files": [{"path": "shell/start.js"}]}
    return {f"v/{name}/shell/start.js": b"", "index.html": b"", "build.json": json.dumps(listing).encode()}


def contents(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def refusal(out, **environment):
    done = run_the_build(out, **environment)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done
    return done.stderr


def test_a_build_takes_the_place_of_an_earlier_one(tmp_path):
    output.write(tmp_path, fake_build("aa"))
    output.write(tmp_path, fake_build("bb"))
    assert contents(tmp_path) == fake_build("bb").keys()
    assert not (tmp_path / "v" / "aa").exists()


@pytest.mark.parametrize("name", ["index.html", "build.json", "notes/thesis.txt", ".git/HEAD"])
def test_a_folder_with_other_files_is_left_alone(tmp_path, name):
    (file := tmp_path / name).parent.mkdir(exist_ok=True)
    file.write_text("mine")
    assert name in refusal(tmp_path)
    assert (contents(tmp_path), file.read_text()) == ({name}, "mine")


def test_a_file_among_an_earlier_build_is_left_alone(tmp_path):
    output.write(tmp_path, fake_build("aa"))
    (tmp_path / "v" / "aa" / "mine.txt").touch()
    with pytest.raises(BuildError, match=r"mine\.txt"):
        output.write(tmp_path, fake_build("bb"))
    assert contents(tmp_path) == {*fake_build("aa"), "v/aa/mine.txt"}


@pytest.mark.parametrize("out", [ROOT / "README.md", ROOT / "data" / "site"])
def test_a_file_or_a_place_among_the_sources_is_refused(out):
    with pytest.raises(BuildError, match="Name a"):
        output.check(out)


def test_without_node_it_says_what_to_install(tmp_path):
    assert "Install Node.js 20" in refusal(tmp_path / "out", PATH=str(tmp_path))
    assert not (tmp_path / "out").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="its stand-ins are shell scripts")
@pytest.mark.parametrize(
    ("programs", "cause"),
    [
        ({"node": "echo v22.1.0"}, "needs `npm`"),
        ({"node": "echo v18.19.0", "npm": ""}, "is v18.19.0"),
        ({"node": "echo v22.1.0", "npm": "echo no network; exit 1"}, "could not fetch pyodide"),
    ],
)
def test_a_program_that_is_missing_old_or_failing_is_named(tmp_path, programs, cause):
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    done = run_the_build(tmp_path / "out", PATH=str(tmp_path), KL_PHONE_CACHE=str(tmp_path / "cache"))
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (1, True, False), done
    assert not (tmp_path / "out").exists() and not list((tmp_path / "cache").glob("*"))


def test_the_pinned_versions_are_ones_that_the_tracker_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for needed in map(Requirement, project["dependencies"] + project["optional-dependencies"]["web"]):
        assert needed.name in NOT_ON_A_PHONE or WHEELS[needed.name] in needed.specifier


def test_the_shell_stands_in_for_all_that_the_page_asks_of_its_host():
    page = website.exported_names((ROOT / "kl_tracker/web/static/script/host.js").read_bytes())
    assert "request" in page and page <= website.exported_names(
        (ROOT / "phone_app/shell/host.js").read_bytes()
    )


def test_a_wheel_without_a_licence_is_not_bundled():
    with pytest.raises(BuildError, match="plain has no licence"):
        list(licences.wheel_licences({"plain-1.dist-info/METADATA": b"Name: plain\nVersion: 1\n"}))


@pytest.mark.slow
def test_the_app_is_small_and_has_the_licence_of_each_part(app):
    assert sum(len(gzip.compress((app / path).read_bytes())) for path in contents(app)) < 12e6
    text = (app / "licences.txt").read_text(encoding="utf-8")
    for name, version in WHEELS.items():
        assert re.search(f"(?im)^{name.replace('-', '[-_]')} {version}\n\\s+\\w", text), name
    assert f"Pyodide {PINS['npm']['pyodide']}" in text and "Mozilla Public License" in text


@pytest.mark.slow
def test_the_phone_gets_the_cards_ready_made_and_nothing_of_this_computer(app):
    (packed,) = app.glob("v/*/tracker.pack.xz")
    content = lzma.decompress(packed.read_bytes())
    paths = [path for path, _ in json.loads(content.partition(b"\n")[0])]
    assert "app/data/cards.sqlite" in paths and [path for path in paths if path.endswith(".yaml")] == []
    assert os.fsencode(ROOT) not in content


@pytest.mark.slow
def test_the_workflow_that_publishes_it_is_valid():
    needs("actionlint")
    subprocess.run(["actionlint", ROOT / ".github" / "workflows" / "phone-app.yml"], check=True)

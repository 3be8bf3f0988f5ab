"""One kingdom through each expansion of the Foundations box, by the public commands."""

import json

import pytest
from helpers import FIXTURES, replay

pytestmark = pytest.mark.slow
RECORDS = FIXTURES / "campaigns" / "foundations"


@pytest.mark.parametrize(
    ("name", "in_the_main_box", "destroyed"),
    [
        ("the-black-plague", [55, 63, 75, 87], [2, 6, 15]),
        ("invasion", [98, 104, 115, 122], [16, 18, 23]),
        ("natures-revenge", [132, 139, 151, 156], [30]),
    ],
)
def test_an_expansion_with_two_foundations(kl, name, in_the_main_box, destroyed):
    kl("new Home --from", RECORDS / "kingdom.yaml")
    replay(kl, RECORDS / f"{name}.txt")
    status = kl.json("status")
    assert (status["playing"], status["expansions_played"]) == (None, 1)
    assert {kl.place(f"fo:{number}") for number in in_the_main_box} == {"main_box"}
    assert {kl.place(f"fo:{number}") for number in destroyed} == {"destroyed"}
    assert kl.json("doctor")["problems"] == []


def test_a_kingdom_takes_a_foundation_once(kl):
    kl("new Home --from", RECORDS / "kingdom.yaml")
    replay(kl, RECORDS / "the-black-plague.txt")
    answers = []
    while "foundation" not in (asked := question(kl, answers))["text"]:
        keys = [option["key"] for option in asked["options"]]
        answers.append(",".join(keys[: asked["least"]]) if asked["kind"] == "many" else keys[0])
    assert [option["key"] for option in asked["options"]] == ["fo:88", "fo:106", "fo:123", "fo:140", "none"]


def question(kl, answers):
    result = kl.run("round --json -a Invasion", *(f"--answer={answer}" for answer in answers))
    return json.loads(result.out)["question"]

"""Tests how typed numbers are read."""

import pytest


@pytest.mark.parametrize("boxes", ["3- 5", "3-"])
def test_a_range_of_boxes_without_an_end_is_refused(kl, boxes):
    """Taking `3- 5` as boxes 3 and 5 would leave box 4 unmarked."""
    kl.table("fleet: [145]")
    assert '"3-" has no end' in kl.refused("fix 145 --boxes", boxes)
    assert '"3-" has no end' in kl.refused("import", kl.file("t.csv", f"card,boxes\n145,{boxes}\n"))

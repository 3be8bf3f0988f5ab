"""Adds the next stage to a card that the player entered by hand, when they upgrade it."""

import re

from kl_tracker import limits
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.schema import Stage, Upgrade
from kl_tracker.errors import Malformed
from kl_tracker.rules.changes import own_facts, places
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Question
from kl_tracker.rules.state.face import Face
from kl_tracker.text import clean, fold, literal, whole_number

_MARKERS = ("permanent", "negative")  # printed among the tags, or shown by the banner


def upgrade_added_card(play: Play, face: Face, stage: str | None) -> bool:
    """Asks for an added card's next stage and turns to it. Returns False if no new stage is needed."""
    free = [number for number in (2, 3, 4) if number not in face.card.stage_numbers]
    if face.card.set != OWN or face.card.pile or not free:
        return False
    wanted = fold(stage or "")
    known = [fold(other.name) for other in face.card.stages]
    if wanted.isdecimal():
        if wanted not in map(str, free):
            return False
        number, title = int(wanted), ""
    elif any(name.startswith(wanted) for name in known) if wanted else face.stage.upgrades:
        return False
    else:
        number, title = free[0], stage or ""
    before = face.card.stage(face.stage.stage)
    linked = before.model_copy(update={"upgrades": (*before.upgrades, Upgrade(to=number, also="as printed"))})
    stages = [linked if other is before else other for other in face.card.stages]
    stages.append(_ask_for_stage(play, face, number, title))
    play.update_card(
        face.id, facts=face.card.model_copy(update={"stages": tuple(sorted(stages, key=lambda s: s.stage))})
    )
    places.turn(play, face, number, "Upgraded")
    return True


def _ask_for_stage(play: Play, face: Face, number: int, title: str) -> Stage:
    def ask(name: str, text: str, suggested: str, *notes: str) -> str:
        return str(play.ask(Question("text", text, notes=notes, suggested=suggested, name=name)))

    title = clean(
        title or ask("title", f"{face} gets its next stage. What is its title?", ""),
        "title",
        limits.NAME_LENGTH,
    )
    if not fold(title):
        raise Malformed("A stage needs a title. Give one.")
    fame = ask(
        "card-fame",
        f"What is the fame of {literal(title)}?",
        "0",
        "A number, or a rule such as 2 per person.",
    )
    is_number = re.fullmatch(r"[-+0-9 ,.]*", fold(fame))  # anything but words
    fixed = whole_number(fame or 0, "the fame", -limits.FAME) if is_number else 0
    rule = None if is_number else own_facts.read_fame_rule(fame)
    had = ", ".join([*face.stage.tags, *(m for m in _MARKERS if getattr(face.stage, m))]) or "none"
    tags = own_facts.read_tags(
        [ask("tags", "Which tags does it have?", had, "Add permanent or negative if it is.")]
    )
    made = face.production_in_words() or "none"
    produces = own_facts.read_production(
        ask("produces", "What does it produce?", made, "Such as 2 coins or 1 wood.")
    )
    return Stage(
        stage=number,
        name=title,
        fame=fixed,
        fame_rule=rule,
        tags=tuple(tag for tag in tags if tag not in _MARKERS),
        permanent="permanent" in tags,
        negative="negative" in tags,
        produces=produces,
        tally=True,
        rosettes=limits.STICKERS,
    )

"""Adds the next stage to a card that the player has added, when they upgrade it.

A card has up to four stages, and an upgrade turns it to another. An added card starts with one.
"""

import re

from kl_tracker import limits
from kl_tracker.cards.ids import OWN
from kl_tracker.cards.schema import Stage, Upgrade
from kl_tracker.errors import Malformed
from kl_tracker.rules.changes import own_facts, places
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Question
from kl_tracker.rules.state.face import Face
from kl_tracker.text import clean, escape_tokens, fold, whole_number

_FLAGS = ("permanent", "negative")  # typed among the tags, but stored as fields of a stage


def upgrade_added_card(play: Play, face: Face, stage: str | None) -> bool:
    """Asks for an added card's next stage and turns to it. Returns False if `stage` is not a new one."""
    if not (requested := _requested_new_stage(face, stage or "")):
        return False
    number, title = requested
    current = face.card.stage(face.stage.stage)
    upgrades = (*current.upgrades, Upgrade(to=number, also="as printed"))  # its cost is not asked
    stages = [other for other in face.card.stages if other is not current]
    stages += [current.model_copy(update={"upgrades": upgrades}), _ask_for_stage(play, face, number, title)]
    stages.sort(key=lambda other: other.stage)
    play.update_card(face.id, facts=face.card.model_copy(update={"stages": tuple(stages)}))
    places.turn(play, face, number, "Upgraded")
    return True


def _requested_new_stage(face: Face, text: str) -> tuple[int, str] | None:
    """Returns the number and title of the stage that `text` names, or None if it cannot be added."""
    unused = [number for number in (2, 3, 4) if number not in face.card.stage_numbers]
    if face.card.set != OWN or face.card.pile or not unused:
        return None
    wanted = fold(text)
    if wanted.isdecimal():
        return (int(wanted), "") if wanted in map(str, unused) else None
    if wanted:
        stage_exists = any(fold(stage.name).startswith(wanted) for stage in face.card.stages)
    else:
        stage_exists = bool(face.stage.upgrades)
    return None if stage_exists else (unused[0], text)


def _ask_for_stage(play: Play, face: Face, number: int, title: str) -> Stage:
    def ask(name: str, text: str, suggested: str, *notes: str) -> str:
        return str(play.ask(Question("text", text, notes=notes, suggested=suggested, name=name)))

    title = title or ask("title", f"{face} gets its next stage. What is its title?", "")
    title = clean(title, "title", limits.NAME_LENGTH)
    if not fold(title):
        raise Malformed("A stage needs a title. Give one.")

    hint = "A number, or a rule such as 2 per person."
    fame = ask("card-fame", f"What is the fame of {escape_tokens(title)}?", "0", hint)
    is_number = re.fullmatch(r"[-+0-9 ,.]*", fold(fame))  # anything but words
    fixed = whole_number(fame or 0, "the fame", -limits.FAME) if is_number else 0
    if not is_number:  # refuse a badly worded rule at its own question; it is read once the tags are known
        own_facts.read_fame_rule(fame, own_facts.known_tags(play), play.catalogue.resources)

    old_tags = ", ".join([*face.stage.tags, *(flag for flag in _FLAGS if getattr(face.stage, flag))])
    hint = "Add permanent or negative if it is."
    words = own_facts.read_tags([ask("tags", "Which tags does it have?", old_tags or "none", hint)])
    typed_tags = [word for word in words if word not in _FLAGS]
    tags, rule = own_facts.read_tags_and_fame_rule(play, typed_tags, "" if is_number else fame)

    old_production = face.production_in_words() or "none"
    production = ask("produces", "What does it produce?", old_production, "Such as 2 coins or 1 wood.")
    return Stage(
        stage=number,
        name=title,
        fame=fixed,
        fame_rule=rule,
        tags=tags,
        permanent="permanent" in words,
        negative="negative" in words,
        produces=own_facts.read_production(production, play.catalogue.resources),
        # Its printed layout is unknown, so it takes any number of marks and of written fame values.
        tally=True,
        rosettes=limits.STICKERS,
    )

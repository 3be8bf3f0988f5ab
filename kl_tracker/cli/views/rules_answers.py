"""Draws the answers to a rules question."""

from rich.text import Text

from kl_tracker.campaigns.lookup.ask.answers import RulesAnswers
from kl_tracker.cli import screen
from kl_tracker.cli.session import at_the_prompt


def draw_answers(view: RulesAnswers) -> None:
    if not view["answers"]:
        screen.say("Nothing in the rules answers that. Try other words, or name the card or the keyword.")
        if not view["spoilers"]:
            screen.say("Undiscovered cards were not searched; --spoilers includes them.", "dim")
        if at_the_prompt():
            screen.say("If you meant a command, --help lists them.", "dim")
        return
    best, *others = view["answers"]
    screen.say(best["source"], "bold cyan")
    screen.say(best["text"])
    if others:
        screen.say("")
        screen.say("See also", "dim")
    for answer in others:
        screen.draw(Text.assemble((f"{answer['source']}. ", "cyan"), (answer["text"], "dim")))

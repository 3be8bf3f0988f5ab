"""Running an action from the terminal: at once for a script, question by question for a player."""

from collections.abc import Sequence

from kl_tracker.campaigns import acting
from kl_tracker.campaigns.acting import GUIDED, Action, Answer, Step
from kl_tracker.campaigns.desk import Desk
from kl_tracker.cli import screen
from kl_tracker.cli.output import show
from kl_tracker.cli.views.checklist import draw_checklist
from kl_tracker.cli.views.outcome import draw_lines, draw_outcome
from kl_tracker.cli.wording import worded_refusal
from kl_tracker.errors import Declined, Illegal, Malformed, Refused, Stale, StorageFault
from kl_tracker.offers import AGAIN, offer
from kl_tracker.text import plural


def perform(
    desk: Desk,
    action: Action,
    answers: Sequence[Answer] = (),
    *,
    as_json: bool = False,
    restart: bool = False,
    dry_run: bool = False,
) -> None:
    if as_json or answers or "plan" in action.args or not screen.attended():
        show(acting.act(desk, action, answers, dry_run=dry_run), as_json)
        return
    saved, ticket = _saved_answers(desk, action, restart=restart) if not dry_run else ([], None)
    try:
        step = acting.act(desk, action, saved, ticket=ticket, attended=True, dry_run=dry_run)
    except (Illegal, Malformed) as refusal:  # saved answers can stop fitting when the card files change
        if saved:
            refusal.offers += (offer("drop your saved answers", AGAIN, restart=True),)
        raise
    shown = 0
    while not step["done"]:
        step, shown = _one_question(desk, action, step, shown, dry_run=dry_run)
    draw_outcome(step, seen=shown)


def _saved_answers(desk: Desk, action: Action, *, restart: bool) -> tuple[list[Answer], str | None]:
    saved = acting.resume(desk, action.kind) if action.kind in GUIDED and not restart else None
    answers, notice = acting.answers_for(action, saved)
    if answers:
        notice = f"Going on after your {plural(len(answers), 'saved answer')}. --restart begins again."
    if notice:
        screen.say(notice, "yellow")
    return answers, saved["ticket"] if saved and answers else None


def _one_question(desk: Desk, action: Action, step: Step, shown: int, *, dry_run: bool) -> tuple[Step, int]:
    """Asks, and returns the next step with the number of its lines that are on the screen already."""
    from kl_tracker.cli import asking

    question, answers = step["question"], step["answers"]
    assert question
    if question["last"] and acting.is_homeward(step):
        draw_checklist(step)
    draw_lines([line for line in step["lines"][shown:] if line["tone"] != "todo"], pending=True)
    shown = len(step["lines"])
    while True:
        try:
            answer = asking.ask(question, can_go_back=bool(answers))
        except (KeyboardInterrupt, EOFError):
            kept = (
                f" Your answers are saved: run kl {action.kind} again to go on."
                if answers and action.kind in GUIDED and not dry_run
                else ""
            )
            raise Declined(f"Nothing was recorded.{kept}") from None
        given = answers[:-1] if answer is None else [*answers, answer]
        try:
            step = acting.act(desk, action, given, ticket=step["ticket"], attended=True, dry_run=dry_run)
        except (Declined, Stale, StorageFault):
            raise
        except Refused as refusal:
            screen.complain(worded_refusal(refusal))
        else:
            return step, min(shown, len(step["lines"]))

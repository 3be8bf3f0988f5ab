"""Running an action from the terminal: at once for a script, question by question for a player."""

from collections.abc import Sequence

from kl_tracker.campaigns import acting
from kl_tracker.campaigns.acting import GUIDED, Action, Answer, Step
from kl_tracker.campaigns.desk import Desk
from kl_tracker.cli import screen
from kl_tracker.cli.output import show
from kl_tracker.cli.views.checklist import draw_summary
from kl_tracker.cli.views.outcome import draw_entered, draw_lines, draw_outcome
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
    else:
        _Guide(desk, action, dry_run=dry_run).run(restart=restart)


class _Guide:
    def __init__(self, desk: Desk, action: Action, *, dry_run: bool) -> None:
        self.desk, self.action, self.dry_run = desk, action, dry_run
        self.saves = action.kind in GUIDED and not dry_run
        self.earlier: list[Answer | None] = []  # the answers that the player has gone back over
        self.shown = 0  # how many of the procedure's lines are on the screen already
        self.echoed: set[str] = set()
        self.listing = ""  # the question of the deck that is being entered, which is printed once

    def run(self, *, restart: bool) -> None:
        saved, ticket = self._saved_answers() if self.saves and not restart else ([], None)
        try:
            step = self._act(saved, ticket, self.earlier)
        except (Illegal, Malformed) as refusal:  # saved answers can stop fitting when the card files change
            if saved:
                refusal.offers += (offer("drop your saved answers", AGAIN, restart=True),)
            raise
        while not step["done"]:
            step = self._one_question(step)
        draw_outcome(step, seen=self.shown)

    def _act(self, answers: list[Answer], ticket: str | None, earlier: list[Answer | None]) -> Step:
        step = acting.act(
            self.desk,
            self.action,
            answers,
            ticket=ticket,
            attended=True,
            dry_run=self.dry_run,
            earlier=earlier,
        )
        self.earlier, self.shown = earlier, min(self.shown, len(step["lines"]))
        return step

    def _saved_answers(self) -> tuple[list[Answer], str | None]:
        saved = acting.resume(self.desk, self.action.kind)
        answers, notice = acting.answers_for(self.action, saved)
        if saved and notice:
            self.earlier = list(saved["earlier"])
        elif answers:
            notice = f"Going on after your {plural(len(answers), 'saved answer')}. --restart begins again."
        if notice:
            screen.say(notice, "yellow")
        return answers, saved["ticket"] if saved and answers else None

    def _one_question(self, step: Step) -> Step:
        from kl_tracker.cli import asking

        question, answers = step["question"], step["answers"]
        assert question
        if question["last"] and acting.is_homeward(step):
            draw_summary(step)
        draw_lines([line for line in step["lines"][self.shown :] if line["tone"] != "todo"], pending=True)
        self.shown = len(step["lines"])
        if question["last"] and any(line["tone"] == "did" for line in step["lines"]):
            screen.say("Nothing of this is recorded yet.", "yellow")
        if question["entered"] is not None:
            draw_entered(question["entered"], self.echoed)
        is_a_list = question["entered"] is not None and question["kind"] == "text"
        again = is_a_list and question["text"] == self.listing
        if is_a_list or question["name"] != "cards":
            self.listing = question["text"]
        while True:
            try:
                answer = asking.ask(question, can_go_back=bool(answers), again=again)
            except (KeyboardInterrupt, EOFError):
                if answers and self.saves:
                    kept = "Nothing was recorded. Your answers are saved."
                    raise Declined(kept, offer("go on", self.action.kind)) from None
                raise Declined("Nothing was recorded.") from None
            try:
                if answer is None:
                    return self._act(answers[:-1], step["ticket"], [answers[-1], *self.earlier])
                is_same = question["earlier"] and str(answer) == str(question["suggested"])
                return self._act([*answers, answer], step["ticket"], self._still_ahead(is_same=is_same))
            except (Declined, Stale, StorageFault):
                raise
            except Refused as refusal:
                screen.complain(worded_refusal(refusal))
                again = True

    def _still_ahead(self, *, is_same: bool) -> list[Answer | None]:
        """After another answer than before, other questions may follow, and only picks of cards are safe."""
        return [answer if is_same or isinstance(answer, list) else None for answer in self.earlier[1:]]

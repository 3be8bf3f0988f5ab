"""Runs an action from the terminal: at once for a script, question by question for a player.

A procedure is the rules' function for a move. It is run again from the start after each answer, and gives a
"step": its messages so far (`lines`), and its next question, or none once it has finished.
"""

from collections.abc import Sequence
from functools import partial

from kl_tracker.campaigns.play import moves, saved_answers
from kl_tracker.campaigns.play.procedure_view import ProcedureStep, is_homeward
from kl_tracker.campaigns.questions import QuestionView
from kl_tracker.campaigns.tracker import Tracker
from kl_tracker.cli import screen
from kl_tracker.cli.output import show
from kl_tracker.cli.questions.keys import GOING_BACK, Jump
from kl_tracker.cli.views.checklist import draw_summary
from kl_tracker.cli.views.outcome import draw_entered, draw_outcome
from kl_tracker.cli.views.styles import draw_lines
from kl_tracker.cli.wording import worded_refusal
from kl_tracker.errors import Ambiguous, Declined, Illegal, Malformed
from kl_tracker.offers import offer
from kl_tracker.rules.actions import Action
from kl_tracker.rules.procedure.questions import Answer


def perform(
    tracker: Tracker,
    action: Action,
    answers: Sequence[Answer] = (),
    *,
    as_json: bool = False,
    restart: bool = False,
    dry_run: bool = False,
) -> None:
    """Runs an action. It asks questions only if a player at the terminal gave no answers and no `--json`."""
    if as_json or answers or not screen.at_a_terminal():
        show(moves.run_scripted(tracker, action, answers, dry_run=dry_run), as_json)
    else:
        _Wizard(tracker, action, dry_run=dry_run).run(restart=restart)


class _Wizard:
    """Shows each step of a procedure, and passes the player's answer back to it."""

    def __init__(self, tracker: Tracker, action: Action, *, dry_run: bool) -> None:
        self.tracker, self.action, self.dry_run = tracker, action, dry_run
        self.lines_shown = 0  # how many of the procedure's lines are on the screen already
        self.echoed_cards: set[str] = set()  # the entered cards that have been printed back to the player
        self.list_question = ""  # the text of a question that repeats for each card, but is printed once

    def run(self, *, restart: bool) -> None:
        step = moves.advance(self.tracker, self.action, restart=restart, dry_run=self.dry_run)
        if answered := step.get("answered"):
            screen.say("Going on after your saved answers. --restart begins again.", "yellow")
            for row in answered:
                screen.say(f"{row['question']} {row['answer']}".strip(), "dim")
        while question := step["question"]:
            if question["last"] and "plan" in self.action.args:  # a plan file needs no confirmation
                step = self._answer(step, question, answer=True)
                continue
            self._draw(step, question)
            step = self._ask(step, question)
            self.lines_shown = min(self.lines_shown, len(step["lines"]))  # going back takes lines away
        draw_outcome(step, lines_shown=self.lines_shown)

    def _draw(self, step: ProcedureStep, question: QuestionView) -> None:
        """Prints what has happened since the previous question. The `last` question is the confirmation."""
        if question["last"] and is_homeward(step):
            draw_summary(step)
        new_lines = step["lines"][self.lines_shown :]
        draw_lines([line for line in new_lines if line["tone"] != "todo"], pending=True)
        self.lines_shown = len(step["lines"])
        if question["last"] and any(line["tone"] == "did" for line in step["lines"]):
            subject = "Only the cards that you entered are" if step["deck_recorded"] else "Nothing of this is"
            screen.say(f"{subject} recorded yet.", "yellow")
        if question["entered"] is not None:
            draw_entered(question["entered"], self.echoed_cards)
        if question["is_next_card"]:
            self._echo_checked_card(question)
        if problem := step.get("problem"):
            draw_lines([problem])

    def _echo_checked_card(self, question: QuestionView) -> None:
        """Prints the card that was given last in a deck check. It is the one option without a `card`."""
        latest = next((option for option in question["options"] if not option["card"]), None)
        if not latest:
            return
        echo = f"  {latest['label']}: {latest['detail']}"
        if echo not in self.echoed_cards:
            screen.say(echo, "green")
            self.echoed_cards = {echo}

    def _ask(self, step: ProcedureStep, question: QuestionView) -> ProcedureStep:
        """Asks a question until it is answered or the player jumps away, and returns the next step."""
        from kl_tracker.cli.questions.question import ask

        asks_for_a_list = question["entered"] is not None or question["is_next_card"]
        is_shown = asks_for_a_list and question["kind"] == "text" and question["text"] == self.list_question
        if asks_for_a_list:
            self.list_question = question["text"]
        jumps: list[Jump] = list(GOING_BACK) if step["back"] else []
        if step["can_check"]:
            jumps.append(Jump.CHECK)
        preview = partial(self._preview, step, question) if question["has_preview"] else None
        while True:
            try:
                answer = ask(question, jumps, is_shown=is_shown, preview=preview)
                if answer is Jump.CHECK:
                    return self._check_deck_first(step)
                if isinstance(answer, Jump):
                    return self._go_back(step, answer)
            except (KeyboardInterrupt, EOFError):
                raise self._quit_error(step) from None
            try:
                return self._answer(step, question, answer)
            except (Ambiguous, Illegal, Malformed) as refusal:
                screen.complain(worded_refusal(refusal))
                is_shown = True
            except Declined as declined:
                if step["deck_recorded"]:
                    raise self._quit_error(step) from declined
                raise

    def _go_back(self, step: ProcedureStep, jump: Jump) -> ProcedureStep:
        """Reopens the previous question, or one that the player picks from the answers so far."""
        from kl_tracker.cli.questions.question import pick_an_answer

        key = step["back"] if jump is Jump.BACK else pick_an_answer(step["answered"])
        self.list_question = ""
        return moves.current_step(
            self.tracker, self.action, step["carried"], reopen=key, dry_run=self.dry_run
        )

    def _check_deck_first(self, step: ProcedureStep) -> ProcedureStep:
        """Runs the deck check as a separate move, and then reruns this move with its answers so far."""
        screen.say("Give each card as it lay before this move.", "yellow")
        try:
            _Wizard(self.tracker, Action("check"), dry_run=False).run(restart=False)
        except Declined as declined:
            screen.say(str(declined))
        screen.say("Back to your move, with its answers kept.", "yellow")
        self.lines_shown = 0
        return moves.advance(self.tracker, self.action, carried=step["carried"], dry_run=self.dry_run)

    def _answer(self, step: ProcedureStep, question: QuestionView, answer: Answer) -> ProcedureStep:
        keyed_answer = (question["key"], answer)
        return moves.advance(
            self.tracker, self.action, keyed_answer, step["carried"], etag=step["etag"], dry_run=self.dry_run
        )

    def _preview(self, step: ProcedureStep, question: QuestionView, picked: Sequence[str]) -> str:
        return moves.preview(
            self.tracker, self.action, question["key"], picked, step["carried"], dry_run=self.dry_run
        )

    def _quit_error(self, step: ProcedureStep) -> Declined:
        """Returns the error for a player who quits, which says what was recorded or saved."""
        subject = "Only the cards that you entered were" if step["deck_recorded"] else "Nothing was"
        text = f"{subject} recorded."
        has_answers = step["back"] or (step["question"] and step["question"]["earlier"])
        if has_answers and saved_answers.is_saved(self.action) and not self.dry_run:
            return Declined(f"{text} Your answers are saved.", offer("go on", self.action.kind))
        return Declined(text)

"""Runs a move: all at once for a script, or question by question for a player.

A move is never suspended. It is rerun from its start with the answers so far (its "draft"), and stops at the
first question that has none. A long move saves its draft in the database. For any other, the caller gets the
answers as `carried` and passes them back. An `etag` refuses the move if the campaign has changed since.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from kl_tracker.campaigns.play import recording, saved_answers
from kl_tracker.campaigns.play.procedure_view import ProcedureStep, newly_discovered, step_view
from kl_tracker.campaigns.play.saved_answers import Draft
from kl_tracker.campaigns.play.unkeyed_answers import AnswersWithUnkeyed
from kl_tracker.campaigns.questions import Unanswered, question_view
from kl_tracker.campaigns.tracker import OpenCampaign, Tracker
from kl_tracker.errors import Ambiguous, Illegal, Malformed
from kl_tracker.messages import Message, message
from kl_tracker.rules.actions import Action
from kl_tracker.rules.procedure.answers import UNCONFIRMED, Answers, OpenQuestion, SavedAnswer, WrongAnswer
from kl_tracker.rules.procedure.play import Play
from kl_tracker.rules.procedure.questions import Answer
from kl_tracker.rules.repair import catching_up
from kl_tracker.rules.state.kingdom import Kingdom
from kl_tracker.rules.state.spoilers import SpoilerFilter


def run_scripted(
    tracker: Tracker,
    action: Action,
    script_answers: Iterable[Answer] = (),
    *,
    etag: str | None = None,
    dry_run: bool = False,
) -> ProcedureStep:
    """Makes a move with a script's answers, in one transaction. A missing answer raises `Unanswered`."""
    with tracker.open_campaign(write=not dry_run) as opened:
        opened.require_etag(etag)
        play = _new_play(opened, action, opened.kingdom, Answers(script_answers))
        try:
            action.run(play, confirmed=dry_run)
        except OpenQuestion as stop:
            raise Unanswered(question_view(stop, opened.spoiler_filter), play.answers) from None
        return _finish(tracker, opened, action, play, dry_run=dry_run)


def advance(
    tracker: Tracker,
    action: Action,
    answer: tuple[str, Answer] | None = None,
    carried: Mapping[str, SavedAnswer] | None = None,
    *,
    etag: str | None = None,
    restart: bool = False,
    dry_run: bool = False,
    before_discovery: Callable[[list[str]], None] | None = None,
) -> ProcedureStep:
    """Runs a player's move up to its next unanswered question, or records it if there is none.

    `answer` is a question's key with its answer. The other answers, including those to later questions, are
    kept while they remain valid. A refused answer changes nothing. `before_discovery` gets the ids of any
    cards that the move reveals, before anything is stored, and may raise to stop it.
    """
    with tracker.open_campaign(write=not dry_run) as opened:
        opened.require_etag(etag)
        saves = saved_answers.is_saved(action) and not dry_run
        if saves and restart:
            saved_answers.drop(opened, action, is_recorded=False)
        draft = _load_draft(opened, action, None if restart else carried, saves=saves and not restart)
        if answer:
            draft.given[answer[0]] = SavedAnswer(answer[1])
        play, stop, problem = _replay(
            opened, action, draft, new_key=answer[0] if answer else "", dry_run=dry_run
        )
        if before_discovery and (cards := newly_discovered(opened, play)):
            before_discovery(cards)
        if not stop:
            return _finish(tracker, opened, action, play, dry_run=dry_run)
        recorded = opened.kingdom
        if not dry_run:
            recorded = recording.record_typed_deck(tracker, opened, action, play).kingdom
        if saves and (draft.given or draft.unkeyed):
            saved_answers.save(opened, action, draft, recorded)
        step = step_view(opened, play, stop, _spoiler_filter(opened, play, dry_run=dry_run))
        return _add_draft_fields(opened, action, step, draft, recorded, problem, saves=saves)


def current_step(
    tracker: Tracker,
    action: Action,
    carried: Mapping[str, SavedAnswer] | None = None,
    *,
    reopen: str = "",
    dry_run: bool = False,
) -> ProcedureStep:
    """Shows a player's move at its next open question, or at the one to `reopen`, and changes nothing.

    If no question is left, the lines are a preview, which shows no card that the move would discover.
    """
    with tracker.open_campaign() as opened:
        saves = saved_answers.is_saved(action) and not dry_run
        draft = _load_draft(opened, action, carried, saves=saves)
        play, stop, problem = _replay(opened, action, draft, reopen=reopen)
        if stop:
            step = step_view(opened, play, stop, _spoiler_filter(opened, play, dry_run=dry_run))
        else:
            hides = opened.spoiler_filter.hides
            play.messages = [
                line for line in play.messages if line["tone"] != "read" and not hides(line["text"])
            ]
            step = step_view(opened, play, None, opened.spoiler_filter)
            step["recorded"] = False
        return _add_draft_fields(opened, action, step, draft, opened.kingdom, problem, saves=saves)


def preview(
    tracker: Tracker,
    action: Action,
    key: str,
    picked: Sequence[str],
    carried: Mapping[str, SavedAnswer] | None = None,
    *,
    dry_run: bool = False,
) -> str:
    """Describes the result of the options picked so far for question `key`. It changes nothing."""
    with tracker.open_campaign() as opened:
        draft = _load_draft(opened, action, carried, saves=saved_answers.is_saved(action) and not dry_run)
        play, stop, _ = _replay(opened, action, draft, reopen=key)
        if not (stop and stop.key == key and stop.question.preview):
            return ""
        offered = [option.key for option in stop.question.offered if option.key in picked]
        return _spoiler_filter(opened, play, dry_run=dry_run).sentence(stop.question.preview(offered))


def unfinished(tracker: Tracker, kind: str) -> Action | None:
    """Returns the unfinished action of that kind, if its answers were saved."""
    with tracker.open_campaign() as opened:
        return saved_answers.unfinished(opened, kind)


def _load_draft(
    opened: OpenCampaign, action: Action, carried: Mapping[str, SavedAnswer] | None, *, saves: bool
) -> Draft:
    return saved_answers.load(opened, action) if saves else Draft(opened.kingdom, dict(carried or {}))


def _new_play(opened: OpenCampaign, action: Action, start: Kingdom, answers: Answers) -> Play:
    return Play(opened.store.catalogue, start, answers, force=action.force, earlier=opened.game)


def _replay(
    opened: OpenCampaign,
    action: Action,
    draft: Draft,
    *,
    new_key: str = "",
    reopen: str = "",
    dry_run: bool = False,
) -> tuple[Play, OpenQuestion | None, Message | None]:
    """Replays a procedure from the draft, and updates the draft.

    Returns the play, the open question if any, and the reason if that question's earlier answer is no longer
    valid. Only an error in the answer just given, to question `new_key`, is raised. An error in an older
    answer reopens its question, so that the player can change it.
    """
    problem = None
    while True:
        answers = AnswersWithUnkeyed(draft.given, draft.unkeyed, reopen)
        answers.game = play = _new_play(opened, action, draft.start, answers)
        stop = None
        try:
            action.run(play, confirmed=dry_run)
        except OpenQuestion as question:
            stop = question
        except (Ambiguous, Illegal, Malformed) as refusal:
            wrong_key = refusal.key if isinstance(refusal, WrongAnswer) else answers.last_key
            if not isinstance(refusal, WrongAnswer) and wrong_key in ("", new_key):
                raise
            draft.given, draft.unkeyed = _unconfirm(answers, wrong_key), answers.unkeyed
            problem = message("warning", str(refusal), *refusal.offers)
            continue
        draft.given, draft.unkeyed = answers.given, answers.unkeyed
        return play, stop, problem


def _unconfirm(answers: Answers, wrong_key: str) -> dict[str, SavedAnswer]:
    """Returns the answers with that to `wrong_key` demoted to a suggestion, and without the later ones."""
    keys = [one.key for one in answers.answered]
    later_keys = keys[keys.index(wrong_key) + 1 :] if wrong_key in keys else []
    kept = {key: given for key, given in answers.given.items() if key not in later_keys}
    return kept | {wrong_key: SavedAnswer(kept[wrong_key].answer if wrong_key in kept else "", UNCONFIRMED)}


def _add_draft_fields(
    opened: OpenCampaign,
    action: Action,
    step: ProcedureStep,
    draft: Draft,
    recorded: Kingdom,
    problem: Message | None,
    *,
    saves: bool,
) -> ProcedureStep:
    """Adds to a step what the interface needs in order to continue the move."""
    step["carried"] = {} if saves else draft.given
    step["deck_recorded"] = draft.start != recorded
    question = step["question"]
    is_entering_deck = step["deck_recorded"] or bool(question and question["entered"] is not None)
    offered_cards = (option["card"] for option in question["options"]) if question else ()
    step["can_check"] = not is_entering_deck and catching_up.is_offered_with_question(
        opened.game, action.kind, offered_cards
    )
    if problem:
        step["problem"] = opened.spoiler_filter.message(problem)
    return step


def _finish(
    tracker: Tracker, opened: OpenCampaign, action: Action, play: Play, *, dry_run: bool
) -> ProcedureStep:
    """Records a move that has no question left, unless it is a dry run, and returns its last step."""
    changed = None
    if dry_run:
        play.messages = [line for line in play.messages if line["tone"] != "did"]
    else:
        changed = recording.record(tracker, opened, action, play)
        saved_answers.drop(opened, action, is_recorded=True)
    step = step_view(opened, play, None, _spoiler_filter(opened, play, dry_run=dry_run))
    step["recorded"], step["changed"] = changed is not None, changed or []
    return step


def _spoiler_filter(opened: OpenCampaign, play: Play, *, dry_run: bool) -> SpoilerFilter:
    """Returns the filter for a step's output, which hides the cards that only a dry run has discovered.

    Cards typed in for an untracked voyage stay visible, because the player already has them.
    """
    if dry_run and opened.game.on_voyage:
        return opened.spoiler_filter
    return SpoilerFilter(play, spoilers=opened.spoiler_filter.spoilers)

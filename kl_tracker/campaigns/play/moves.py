"""Runs a move: all at once for a script, or question by question for a player.

An `Action` names a move with its arguments, and a `Play` is one run of it on a copy of the kingdom. A move is
never suspended. It is rerun with the answers so far (its "draft"), up to the first question that has none.

A long move saves its draft in the database. For any other, the caller holds the answers between calls and
passes them as `carried`. With an `etag`, a move is refused if the campaign has changed since it was issued.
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
        except OpenQuestion as open_question:
            raise Unanswered(question_view(open_question, opened.spoiler_filter), play.answers) from None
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
    cards that the move reveals, before anything is stored, and may raise to cancel it.
    """
    with tracker.open_campaign(write=not dry_run) as opened:
        opened.require_etag(etag)
        is_saved = saved_answers.is_saved(action) and not dry_run
        if is_saved and restart:
            saved_answers.drop(opened, action, is_recorded=False)
        draft = _load_draft(opened, action, None if restart else carried, is_saved=is_saved and not restart)
        new_key, new_answer = answer or ("", "")
        if answer:
            draft.given[new_key] = SavedAnswer(new_answer)
        play, open_question, problem = _replay(opened, action, draft, new_key=new_key, dry_run=dry_run)
        if before_discovery and (cards := newly_discovered(opened, play)):
            before_discovery(cards)
        if not open_question:
            return _finish(tracker, opened, action, play, dry_run=dry_run)
        recorded = opened.kingdom
        if not dry_run:
            recorded = recording.record_typed_deck(tracker, opened, action, play).kingdom
        if is_saved and (draft.given or draft.unkeyed):
            saved_answers.save(opened, action, draft, recorded)
        step = step_view(opened, play, open_question, _spoiler_filter(opened, play, dry_run=dry_run))
        return _add_draft_fields(opened, action, step, draft, recorded, problem, is_saved=is_saved)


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
        is_saved = saved_answers.is_saved(action) and not dry_run
        draft = _load_draft(opened, action, carried, is_saved=is_saved)
        play, open_question, problem = _replay(opened, action, draft, reopen=reopen)
        if open_question:
            step = step_view(opened, play, open_question, _spoiler_filter(opened, play, dry_run=dry_run))
        else:
            # A "read" message may quote the text of a card that the move would discover.
            hides = opened.spoiler_filter.hides
            play.messages = [
                line for line in play.messages if line["tone"] != "read" and not hides(line["text"])
            ]
            step = step_view(opened, play, None, opened.spoiler_filter)
            step["recorded"] = False
        return _add_draft_fields(opened, action, step, draft, opened.kingdom, problem, is_saved=is_saved)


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
        draft = _load_draft(opened, action, carried, is_saved=saved_answers.is_saved(action) and not dry_run)
        play, open_question, _ = _replay(opened, action, draft, reopen=key)
        if not (open_question and open_question.key == key and open_question.question.preview):
            return ""
        valid_picks = [option.key for option in open_question.question.offered if option.key in picked]
        text = open_question.question.preview(valid_picks)
        return _spoiler_filter(opened, play, dry_run=dry_run).sentence(text)


def unfinished(tracker: Tracker, kind: str) -> Action | None:
    """Returns the unfinished action of that kind, if its answers were saved."""
    with tracker.open_campaign() as opened:
        return saved_answers.unfinished(opened, kind)


def _load_draft(
    opened: OpenCampaign, action: Action, carried: Mapping[str, SavedAnswer] | None, *, is_saved: bool
) -> Draft:
    return saved_answers.load(opened, action) if is_saved else Draft(opened.kingdom, dict(carried or {}))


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
    """Replays a move from the draft, and updates the draft.

    Returns the play, the open question if any, and the reason if that question's earlier answer is no longer
    valid. Only an error in the answer just given, to question `new_key`, is raised. An error in an older
    answer reopens its question, so that the player can change it.
    """
    problem = None
    while True:
        answers = AnswersWithUnkeyed(draft.given, draft.unkeyed, reopen)
        answers.game = play = _new_play(opened, action, draft.start, answers)
        open_question = None
        try:
            action.run(play, confirmed=dry_run)
        except OpenQuestion as raised:
            open_question = raised
        except (Ambiguous, Illegal, Malformed) as refusal:
            wrong_key = refusal.key if isinstance(refusal, WrongAnswer) else answers.last_key
            if not isinstance(refusal, WrongAnswer) and wrong_key in ("", new_key):
                raise
            draft.given, draft.unkeyed = _answers_to_reopen(answers, wrong_key), answers.unkeyed
            problem = message("warning", str(refusal), *refusal.offers)
            continue
        draft.given, draft.unkeyed = answers.given, answers.unkeyed
        return play, open_question, problem


def _answers_to_reopen(answers: Answers, wrong_key: str) -> dict[str, SavedAnswer]:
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
    is_saved: bool,
) -> ProcedureStep:
    """Adds to a step what the interface needs in order to continue the move."""
    step["carried"] = {} if is_saved else draft.given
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
    if dry_run:  # nothing was done, so no message may say so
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

"""Reviewing a deal or a game. The engine is imported on the first call."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from euchre import records
from euchre.coach.decision.notes import Note
from euchre.coach.decision.tempers import UNKNOWN, Tempers
from euchre.coach.game_review.reviews import DealReview, LineReview, Review, Ungraded
from euchre.coach.game_review.unknown_cards import agree, disagreement, grade_each, shared_verdict
from euchre.coach.wording import Text, say, text
from euchre.language import N_, EuchreError, Message
from euchre.records import Decision, RecordedDeal, RecordedGame
from euchre.rules import Deal, Game, Rules, Seat, View

Reviewable = Game | Deal | RecordedGame
Seats = int | Iterable[int] | None
Progress = Callable[[int, int], object]


def review(
    game: Reviewable,
    seats: Seats = None,
    *,
    executor: Executor | None = None,
    progress: Progress | None = None,
    tempers: Tempers = UNKNOWN,
) -> Review:
    """Grade the decisions of one seat, several or all. Of a `Game`, only finished deals count.

    `progress` is called with the number of decisions that are done, and their total. `tempers` says
    how the partner and the opponents of each graded seat bid.
    """
    recorded = _recorded(game)
    deals = review_deals(recorded, seats, executor=executor, progress=progress, tempers=tempers)
    return Review(tuple(deals), recorded.players, recorded.title)


def review_deals(
    game: Reviewable,
    seats: Seats = None,
    *,
    executor: Executor | None = None,
    progress: Progress | None = None,
    tempers: Tempers = UNKNOWN,
) -> Iterator[DealReview]:
    """Like `review`, but gives each deal as soon as it is ready. Unreadable ones are left out.

    An executor gets its work at once, so several games can be under way together.
    """
    deals = [deal for deal in _recorded(game).deals if deal.positions]
    if not deals:
        raise _nothing_to_review()
    return _review_each(deals, _chosen(seats, deals[0].rules), executor, progress, tempers)


def review_deal(
    game: Reviewable,
    index: int,
    seats: Seats = None,
    *,
    executor: Executor | None = None,
    tempers: Tempers = UNKNOWN,
) -> DealReview:
    """Review the deal with that index, from 0."""
    deals = _recorded(game).deals
    if not 0 <= index < len(deals):
        problem = N_("There is no deal {number} to review: the game has {count}.")
        raise EuchreError("no_such_deal", problem, number=index + 1, count=len(deals))
    if not deals[index].positions:
        problem = N_("Deal {number} could not be read, so it cannot be reviewed.")
        raise EuchreError("unreadable_deal", problem, number=index + 1)
    return next(
        _review_each([deals[index]], _chosen(seats, deals[index].rules), executor, None, tempers)
    )


def _recorded(game: Reviewable) -> RecordedGame:
    if isinstance(game, RecordedGame):
        return game
    if isinstance(game, Deal):
        game = Game.from_deal(game)
    if game.deals[0].outcome is None:
        raise _nothing_to_review()
    return records.from_game(game).games[0]


def _chosen(seats: Seats, rules: Rules) -> tuple[Seat, ...]:
    if seats is None:
        return rules.seats
    return tuple(sorted({*map(rules.seat, [seats] if isinstance(seats, int | str) else seats)}))


def _review_each(
    deals: Sequence[RecordedDeal],
    seats: tuple[Seat, ...],
    executor: Executor | None,
    progress: Progress | None,
    tempers: Tempers,
) -> Iterator[DealReview]:
    tempers.check(deals[0].rules)
    by_deal = [_questions(deal, seats) for deal in deals]
    asked = [each for questions in by_deal for each in questions if each.views]
    views, actions = [each.views for each in asked], [each.decision.action for each in asked]
    graded = (executor.map if executor else map)(
        partial(grade_each, tempers=tempers), views, actions
    )

    def gather() -> Iterator[DealReview]:
        done = 0
        for deal, questions in zip(deals, by_deal, strict=True):
            answers: defaultdict[RecordedDeal, list[Note | Ungraded]] = defaultdict(list)
            for question in questions:
                answers[question.deal].append(
                    _answer(question, next(graded) if question.views else [])
                )
                done += bool(question.views)
                if progress and question.views:
                    progress(done, len(asked))
            lines = (LineReview(at, _summed_up(line, (), answers[line])) for at, line in deal.lines)
            yield replace(_summed_up(deal, seats, answers[deal]), lines=tuple(lines))

    return gather()


class _Question(NamedTuple):
    """A decision in a deal or one of its lines, and each way in which it may have stood."""

    deal: RecordedDeal
    decision: Decision
    possibilities: tuple[Decision, ...]

    @property
    def views(self) -> list[View]:
        return [each.view for each in self.possibilities if each.view]


def _questions(deal: RecordedDeal, seats: tuple[Seat, ...]) -> list[_Question]:
    found = [(deal, each) for each in _real_decisions(deal, seats)]
    for start, line in deal.lines:
        found += [(line, each) for each in _real_decisions(line, seats) if each.index == start]
    return [
        _Question(place, each, (each,) if each.view else place.possibilities(each.index))
        for place, each in found
    ]


def _answer(question: _Question, notes: list[Note]) -> Note | Ungraded:
    deal, decision, possibilities = question
    if decision.reason is None:
        return replace(notes[0], assumptions=_text(*decision.assumptions))
    reason, known = _text(decision.reason), deal.known_hands(decision.index)[decision.seat]
    if not agree(notes):
        reason += disagreement(notes, known) if notes else Text()
        return Ungraded(decision.index, decision.seat, reason)
    note, others = shared_verdict(notes, known), _text(*possibilities[0].assumptions)
    return replace(note, assumptions=reason + note.assumptions + others)


def _real_decisions(deal: RecordedDeal, seats: tuple[Seat, ...]) -> list[Decision]:
    """Those that were not forced, as far as one can tell."""
    return [
        each
        for each in deal.decisions()
        if each.seat in seats
        and deal.positions[each.index].hand_sizes[each.seat] > 1
        and (each.view is None or len(each.view.legal_actions) > 1)
    ]


def _summed_up(
    deal: RecordedDeal, seats: tuple[Seat, ...], answers: Sequence[Note | Ungraded]
) -> DealReview:
    from euchre.coach.decision.chances import chances_after, chances_before
    from euchre.coach.game_review.hindsight import look_back

    ungraded = tuple(each for each in answers if isinstance(each, Ungraded))
    notes = tuple(
        each
        for each in answers
        if isinstance(each, Note) and not all(option.is_equal for option in each.advice.options)
    )
    start = deal.positions[0]
    first, second, *third = zip(
        chances_before(start), chances_after(start, deal.outcome), strict=True
    )
    return DealReview(
        deal, seats, notes, ungraded, *first, *look_back(deal), second if third else None
    )


def _text(*messages: Message) -> Text:
    return text(*(say(message.template, **message.fields) for message in messages))


def _nothing_to_review() -> EuchreError:
    return EuchreError("nothing_to_review", N_("There is no finished deal to review."))

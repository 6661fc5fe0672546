"""Reviewing a deal or a game. The engine is imported on the first call."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace

from euchre import records
from euchre.coach.decision.advising import grade
from euchre.coach.decision.notes import Note
from euchre.coach.game_review.reviews import DealReview, Review, Ungraded
from euchre.coach.wording import Text, say, text
from euchre.language import N_, EuchreError, Message
from euchre.records import Decision, RecordedDeal, RecordedGame
from euchre.rules import Deal, Game, Rules, Seat

Reviewable = Game | Deal | RecordedGame
Seats = int | Iterable[int] | None
Progress = Callable[[int, int], object]


def review(
    game: Reviewable,
    seats: Seats = None,
    *,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Review:
    """Grade the decisions of one seat, several or all. Of a `Game`, only finished deals count.

    `progress` is called with the number of decisions that are done, and their total.
    """
    recorded = _recorded(game)
    deals = review_deals(recorded, seats, executor=executor, progress=progress)
    return Review(tuple(deals), recorded.players, recorded.title)


def review_deals(
    game: Reviewable,
    seats: Seats = None,
    *,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Iterator[DealReview]:
    """Like `review`, but gives each deal as soon as it is ready. Unreadable ones are left out.

    An executor gets its work at once, so several games can be under way together.
    """
    deals = [deal for deal in _recorded(game).deals if deal.positions]
    if not deals:
        raise _nothing_to_review()
    return _review_each(deals, _chosen(seats, deals[0].rules), executor, progress)


def review_deal(
    game: Reviewable, index: int, seats: Seats = None, *, executor: Executor | None = None
) -> DealReview:
    """Review the deal with that index, from 0."""
    deals = _recorded(game).deals
    if not 0 <= index < len(deals):
        problem = N_("There is no deal {number} to review: the game has {count}.")
        raise EuchreError("no_such_deal", problem, number=index + 1, count=len(deals))
    if not deals[index].positions:
        problem = N_("Deal {number} could not be read, so it cannot be reviewed.")
        raise EuchreError("unreadable_deal", problem, number=index + 1)
    return next(_review_each([deals[index]], _chosen(seats, deals[index].rules), executor, None))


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
) -> Iterator[DealReview]:
    by_deal = [_real_decisions(deal, seats) for deal in deals]
    gradable = [(each.view, each.action) for deal in by_deal for each in deal if each.view]
    views, actions = [view for view, _ in gradable], [action for _, action in gradable]
    graded: Iterator[Note] = (executor.map if executor else map)(grade, views, actions)

    def gather() -> Iterator[DealReview]:
        done = 0
        for deal, decisions in zip(deals, by_deal, strict=True):
            notes, ungraded = [], []
            for decision in decisions:
                if decision.reason:
                    ungraded.append(Ungraded(decision.index, decision.seat, _text(decision.reason)))
                    continue
                note, done = next(graded), done + 1
                if not all(option.is_equal for option in note.advice.options):
                    notes.append(replace(note, assumptions=_text(*decision.assumptions)))
                if progress:
                    progress(done, len(gradable))
            yield _summed_up(deal, seats, tuple(notes), tuple(ungraded))

    return gather()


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
    deal: RecordedDeal,
    seats: tuple[Seat, ...],
    notes: tuple[Note, ...],
    ungraded: tuple[Ungraded, ...],
) -> DealReview:
    from euchre.coach.decision.chances import chances_after, chances_before
    from euchre.coach.game_review.hindsight import look_back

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

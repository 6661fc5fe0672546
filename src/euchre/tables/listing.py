"""A summary of each table, saved with its log for "My games", and a player's statistics."""

from collections.abc import Iterable

from euchre.rules import Deal, OutcomeKind, Seat
from euchre.tables.state import TableState
from euchre.tables.storage.log import Listing
from euchre.tables.storage.players import ListedTable
from euchre.tables.summary import Counts, Summary


class Statistics(Counts):
    games: int = 0
    won: int = 0


def changes(before: TableState, after: TableState) -> bool:
    """Whether the listing must be saved again. Most actions leave it as it is."""
    return before.sitters is not after.sitters or before.status != after.status


def of(state: TableState, before: TableState | None = None) -> Listing:
    players = {seat: sitter.player for seat, sitter in state.sitters.items()}
    newcomers = state.ever_seated - before.ever_seated if before else state.ever_seated
    return Listing(state.status, players, summarise(state).stored(), newcomers)


def summarise(state: TableState) -> Summary:
    deals, sitters = state.finished_deals, state.sitters
    return Summary(
        rules=state.options.rules,
        level=state.options.level,
        purpose=state.options.purpose,
        names=tuple(sitters[seat].name if seat in sitters else None for seat in Seat),
        score=state.game.score if state.game else (0, 0),
        counts=tuple(
            Counts.total(_count(deal, seat) for deal in deals if seat in sitters) for seat in Seat
        ),
    )


def statistics(tables: Iterable[ListedTable]) -> Statistics:
    counted = [table for table in tables if table.summary.purpose.counts_in_statistics]
    finished = [table for table in counted if table.status == "over"]
    counts = Counts.total(table.summary.counts[table.seat] for table in counted)
    won = sum(table.summary.leader == Seat(table.seat).team for table in finished)
    return Statistics(games=len(finished), won=won, **counts.model_dump())


def _count(deal: Deal, seat: Seat) -> Counts:
    if deal.outcome is None or deal.outcome.kind is OutcomeKind.REDEAL:
        return Counts()
    is_euchre = deal.outcome.kind is OutcomeKind.EUCHRE
    if deal.maker != seat:
        return Counts(deals=1, euchres=int(is_euchre and deal.outcome.winner == seat.team))
    return Counts(
        deals=1,
        calls=1,
        calls_made=int(not is_euchre),
        euchred=int(is_euchre),
        loners=int(deal.alone),
        loners_made=int(deal.alone and deal.outcome.kind is OutcomeKind.MARCH),
    )

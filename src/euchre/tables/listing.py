"""A summary of each table, saved with its log for "My games", and a player's statistics."""

from collections import Counter
from collections.abc import Iterable

from euchre.rules import Deal, OutcomeKind, Seat
from euchre.rules.scoring import sole_leader
from euchre.tables.results import result_of
from euchre.tables.state import TableState
from euchre.tables.storage.log import Listing
from euchre.tables.storage.players import ListedTable
from euchre.tables.summary import Counts, Summary


class Statistics(Counts):
    games: int = 0
    won: int = 0


def changes(before: TableState, after: TableState) -> bool:
    """Whether the listing must be saved again. Most actions leave it as it is."""
    return (
        before.sitters is not after.sitters
        or before.people is not after.people
        or before.options is not after.options
        or before.status != after.status
    )


def of(state: TableState, before: TableState | None = None) -> Listing:
    players = {seat: sitter.player for seat, sitter in state.sitters.items()}
    newcomers = state.people.named - before.people.named if before else state.people.named
    result = result_of(state) if before and before.status != "over" else None
    is_reseated = before is None or before.sitters is not state.sitters
    return Listing(state.status, players, summarise(state).stored(), newcomers, result, is_reseated)


def summarise(state: TableState) -> Summary:
    game, rules, deals = state.game, state.options.rules, state.finished_deals
    score = game.score if game else (0,) * len(rules.teams)
    winner = None if game is None else game.winner
    own = [state.own_deals(seat) for seat in rules.seats]
    return Summary(
        rules=rules,
        level=state.options.level,
        purpose=state.options.purpose,
        names=state.names,
        score=score,
        counts=tuple(_count([deals[index] for index in own[seat]], seat) for seat in rules.seats),
        tiebreak_winner=None if winner == sole_leader(score) else winner,
        bystanders=tuple(seat for seat in sorted(state.sitters) if 2 * len(own[seat]) < len(deals)),
    )


def counts_as_game(table: ListedTable) -> bool:
    return table.status == "over" and table.seat not in table.summary.bystanders


def has_won(table: ListedTable) -> bool:
    return table.summary.leader == table.summary.rules.seats[table.seat].team


def statistics(tables: Iterable[ListedTable]) -> Statistics:
    counted = [table for table in tables if table.summary.purpose.counts_in_statistics]
    games = list(filter(counts_as_game, counted))
    counts = Counts.total(table.summary.counts[table.seat] for table in counted)
    return Statistics(games=len(games), won=sum(map(has_won, games)), **counts.model_dump())


def _count(deals: Iterable[Deal], seat: Seat) -> Counts:
    counts: Counter[str] = Counter()
    for deal in deals:
        if deal.outcome is None or deal.outcome.kind is OutcomeKind.REDEAL:
            continue
        is_euchre = deal.outcome.kind is OutcomeKind.EUCHRE
        counts["deals"] += 1
        if deal.maker != seat:
            counts["euchres"] += is_euchre and seat.team in deal.outcome.winners
            continue
        counts["calls"] += 1
        counts["euchred" if is_euchre else "calls_made"] += 1
        counts["loners"] += deal.alone
        counts["loners_made"] += deal.alone and deal.outcome.kind is OutcomeKind.MARCH
    return Counts(**counts)

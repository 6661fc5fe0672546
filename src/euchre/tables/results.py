"""Which games are rated, and for whom."""

from euchre.tables.ratings import Finisher, RatedGame
from euchre.tables.state import TableState


def result_of(state: TableState) -> RatedGame | None:
    """None unless the game is over, was shuffled here, had no help, and had people on two sides."""
    game, options = state.game, state.options
    if game is None or not game.is_over or state.had_help:
        return None
    if options.start is not None or not options.purpose.counts_in_statistics:
        return None
    seats, deals = options.rules.seats, len(game.deals)
    order = {team: (team == game.winner, game.score[team]) for team in options.rules.teams}
    finishers = []
    for seat, sitter in sorted(state.sitters.items()):
        played = state.own_deals(seat)
        if played and 2 * played[0] <= deals:
            place = 1 + sum(other > order[seats[seat].team] for other in order.values())
            # Leaving does not escape a loss.
            counts = place > 1 or 2 * len(played) >= deals
            finishers.append(Finisher(seat, sitter.player, place, counts))
    sides = {seats[each.seat].team for each in finishers}
    return RatedGame(options.rules.form, finishers) if len(sides) > 1 else None

"""Drawing a rotation's chart, and drawing the rest of it again."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle, islice

from euchre.clubs.rotations import cyclic, search
from euchre.clubs.rotations.charts import Round
from euchre.language import N_, EuchreError

MAX_PLAYERS = 200
MAX_ROUNDS = 200


def full_length(players: int) -> int:
    """The rounds of a full chart, in which no partner repeats and all sit out equally often."""
    return cyclic.length(players)


def draw(players: int, rounds: int | None = None) -> list[Round]:
    """A chart for players 1 to `players`, who sit in order in its first round."""
    _check(players, 1 if rounds is None else rounds)
    full = cyclic.chart(players)
    rounds = rounds or len(full)
    chart = list(islice(cycle(full), rounds))
    sit_outs = Counter(player for each in chart for player in each.out)
    counts = [sit_outs[player] for player in range(players)]
    if max(counts) - min(counts) > 1:
        chart = _shuffled(players, [0] * players, rounds)
    # A small perfect chart's first rounds cannot be bettered, but a big room can mix more.
    if not (cyclic.is_perfect(players) and 2 * rounds >= len(full)):
        chart = search.improved(chart, [], players, seed=players)
    first = [*chart[0].seated, *chart[0].out]
    return _renamed(chart, {player: number for number, player in enumerate(first, 1)})


def redraw(players: Sequence[int], played: Sequence[Round], rounds: int) -> list[Round]:
    """So many more rounds for those who are here now. Whoever has played most sits out first."""
    _check(len(players), rounds)
    if not played:
        return _renamed(draw(len(players), rounds), dict(enumerate(players, 1)))
    seated = Counter(player for each in played for player in each.seated)
    gone = {*seated, *(player for each in played for player in each.out)} - set(players)
    everybody = [*players, *sorted(gone)]
    past = _renamed(played, {player: index for index, player in enumerate(everybody)})
    coming = _shuffled(len(players), [seated[player] for player in players], rounds, past)
    coming = search.improved(coming, past, len(players), seed=len(played))
    return _renamed(coming, dict(enumerate(players)))


def _shuffled(
    players: int, games: list[int], rounds: int, played: Sequence[Round] = ()
) -> list[Round]:
    rng, chart = random.Random(players), []
    last_out = {player: at for at, each in enumerate(played) for player in each.out}
    for at in range(len(played), len(played) + rounds):
        order = rng.sample(range(players), players)
        order.sort(key=lambda player: (-games[player], last_out.get(player, -1)))
        out, playing = order[: players % 4], order[players % 4 :]
        last_out.update(dict.fromkeys(out, at))
        for player in playing:
            games[player] += 1
        rng.shuffle(playing)
        chart.append(Round.of(playing, out))
    return chart


def _renamed(chart: Sequence[Round], names: Mapping[int, int]) -> list[Round]:
    return [
        Round.of([names[each] for each in seats.seated], sorted(names[each] for each in seats.out))
        for seats in chart
    ]


def _check(players: int, rounds: int) -> None:
    if not 4 <= players <= MAX_PLAYERS:
        raise EuchreError(
            "players",
            N_("A rotation takes from 4 to {most} players, not {count}."),
            most=MAX_PLAYERS,
            count=players,
        )
    if not 1 <= rounds <= MAX_ROUNDS:
        raise EuchreError(
            "rounds",
            N_("A rotation has from 1 to {most} rounds, not {count}."),
            most=MAX_ROUNDS,
            count=rounds,
        )

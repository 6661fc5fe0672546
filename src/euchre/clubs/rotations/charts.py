"""A chart's rounds, and what repeats in them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from euchre.language import N_, Translator

Table = tuple[int, int, int, int]
"""Players in the order that they sit, so that the first partners the third."""
Pair = tuple[int, int]

_PAIRS_NAMED = 6


class Round(NamedTuple):
    tables: tuple[Table, ...]
    out: tuple[int, ...] = ()

    @classmethod
    def of(cls, seated: Sequence[int], out: Sequence[int] = ()) -> "Round":
        tables = zip(seated[::4], seated[1::4], seated[2::4], seated[3::4], strict=True)
        return cls(tuple(tables), tuple(out))

    @property
    def seated(self) -> list[int]:
        return [player for table in self.tables for player in table]


def partners(table: Table) -> Iterator[Pair]:
    a, b, c, d = table
    return (_pair(*two) for two in ((a, c), (b, d)))


def opponents(table: Table) -> Iterator[Pair]:
    a, b, c, d = table
    return (_pair(*two) for two in ((a, b), (b, c), (c, d), (d, a)))


@dataclass(frozen=True)
class Repeats:
    """Where a chart falls short of one partnership and two oppositions for any two players."""

    partners: Mapping[Pair, int]
    opponents: Mapping[Pair, int]

    @classmethod
    def of(cls, rounds: Sequence[Round], among: Collection[int] | None = None) -> "Repeats":
        tables = [table for each in rounds for table in each.tables]

        def over(most: int, pairs_at: Callable[[Table], Iterator[Pair]]) -> dict[Pair, int]:
            counts = Counter(pair for table in tables for pair in pairs_at(table))
            return {
                pair: times
                for pair, times in counts.items()
                if times > most and (among is None or all(each in among for each in pair))
            }

        return cls(over(1, partners), over(2, opponents))

    def __bool__(self) -> bool:
        return bool(self.partners or self.opponents)

    def sentences(self, t: Translator, name: Callable[[int], str] = str) -> list[str]:
        def listed(pairs: Mapping[Pair, int]) -> list[str]:
            worst_first = sorted(pairs, key=lambda pair: (-pairs[pair], pair))
            named = [
                t(
                    "{one} and {other} ({times} times)",
                    one=name(a),
                    other=name(b),
                    times=pairs[a, b],
                )
                for a, b in islice(worst_first, _PAIRS_NAMED)
            ]
            if more := len(pairs) - len(named):
                named.append(t.plural("{count} more pair", "{count} more pairs", more))
            return named

        faults = (
            (N_("Partners more than once: {pairs}."), self.partners),
            (N_("Opponents more than twice: {pairs}."), self.opponents),
        )
        return [t(sentence, pairs=listed(pairs)) for sentence, pairs in faults if pairs]


def _pair(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)

"""The weakest hands to call with, and to go alone with, as the bidding network has them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from euchre.bots.point_count import Round
from euchre.coach.explorer.hands import (
    SideCards,
    Trumps,
    holdings,
    is_as_strong,
    side_cards,
)
from euchre.coach.explorer.spot import Spot
from euchre.coach.wording import Phrase, Text, say, score_line, text
from euchre.language import ENGLISH, N_, Translator
from euchre.rules import Seat, Suit, View
from euchre.rules.cards import HAND_SIZE

# In points. The network's values are about this far off, so it takes this lead to make the chart.
CLEAR_LEAD = 0.04
# After six passes the network rates a thin loner about this much above what rollouts find.
LATE_LONER_BIAS = 0.16

_TRUMP_COUNTS = (
    *(N_("No trumps"), N_("One trump"), N_("Two trumps")),
    *(N_("Three trumps"), N_("Four trumps"), N_("Five trumps")),
)
_TITLES = {
    Round.FIRST: N_("{seat}, with {upcard} up, at {score}"),
    Round.NEXT: N_("{seat} calling next, with {upcard} turned down, at {score}"),
    Round.CROSS: N_("{seat} crossing the suit, with {upcard} turned down, at {score}"),
}


@dataclass(frozen=True, slots=True)
class Threshold:
    """Which trumps are enough: one of `weakest` or better, but none of `exceptions`."""

    weakest: tuple[Trumps, ...]
    exceptions: tuple[Trumps, ...]

    @classmethod
    def of(cls, leads: Mapping[Trumps, float], trump: Suit) -> "Threshold":
        enough = [trumps for trumps, lead in leads.items() if lead >= CLEAR_LEAD]

        def matched(trumps: Trumps) -> list[Trumps]:
            return [other for other in enough if is_as_strong(trumps, other, trump)]

        return cls(
            tuple(trumps for trumps in enough if matched(trumps) == [trumps]),
            tuple(each for each, lead in leads.items() if lead <= -CLEAR_LEAD and matched(each)),
        )


@dataclass(frozen=True, slots=True)
class Row:
    side: SideCards
    call: Threshold
    alone: Threshold
    strongest: Trumps
    """What stands for "never", where even it is not enough."""


@dataclass(frozen=True, slots=True)
class Section:
    trumps: int
    rows: tuple[Row, ...]

    @property
    def title(self) -> Phrase:
        return say(_TRUMP_COUNTS[self.trumps])


@dataclass(frozen=True, slots=True)
class Chart:
    spot: Spot
    sections: tuple[Section, ...]
    """By the number of trumps, from the fewest that are ever enough."""

    @property
    def title(self) -> Text:
        spot = self.spot
        score = score_line(spot.score, Seat.SOUTH.team)
        return text(say(_TITLES[spot.round], seat=spot.seat_name, upcard=spot.upcard, score=score))

    @property
    def call_name(self) -> Phrase:
        if self.spot.round is not Round.FIRST:
            return say(N_("Call {suit}"), suit=self.spot.trump)
        return say(N_("Pick up") if self.spot.is_dealer else N_("Order up"))

    @property
    def guide(self) -> Text:
        """How the chart is read."""
        spot = self.spot
        sentences = [N_("Find your side cards: you need the trumps that are shown, or better.")]
        if spot.is_dealer and spot.round is Round.FIRST:
            sentences.append(N_("Count your hand as it was dealt, without the upcard."))
        if spot.is_dealer and spot.round is not Round.FIRST and spot.rules.stick_the_dealer:
            sentences.append(N_("You are stuck, so with less you call another suit."))
        elif self.sections and self.sections[0].trumps:
            sentences.append(N_("Fewer trumps are never enough."))
        if spot.is_late:
            sentences.append(N_("This late, the loners are only a rough guide: ask the coach."))
        else:
            sentences.append(N_("The weakest loners are toss-ups, so the coach may differ."))
        return text(*map(say, sentences))

    def view(self, row: Row, trumps: Trumps) -> View:
        return self.spot.view((*trumps, *row.side.cards))

    def to_dict(self, translator: Translator = ENGLISH) -> dict[str, Any]:
        """The chart as `euchre chart --json` prints it."""

        def cells(row: Row, threshold: Threshold) -> dict[str, Any]:
            lists = {"weakest": threshold.weakest, "exceptions": threshold.exceptions}
            return {
                name: [
                    {"trumps": list(map(str, trumps)), "position": str(self.view(row, trumps))}
                    for trumps in listed
                ]
                for name, listed in lists.items()
            }

        rows = [
            {
                "trumps": section.trumps,
                "side_cards": list(map(str, row.side.cards)),
                "call": cells(row, row.call),
                "alone": cells(row, row.alone),
            }
            for section in self.sections
            for row in section.rows
        ]
        return {"title": self.title.describe(translator), "trump": self.spot.trump, "rows": rows}


def chart(spot: Spot) -> Chart:
    sections: list[Section] = []
    for trumps in range(HAND_SIZE + 1):
        rows = tuple(_row(spot, side, holdings(spot, trumps)) for side in side_cards(spot, trumps))
        if sections or any(row.call.weakest for row in rows):
            sections.append(Section(trumps, rows))
    return Chart(spot, tuple(sections))


def _row(spot: Spot, side: SideCards, possible: list[Trumps]) -> Row:
    leads = {trumps: spot.leads((*trumps, *side.cards)) for trumps in possible}
    bias = LATE_LONER_BIAS if spot.is_late else 0
    return Row(
        side,
        Threshold.of({trumps: each.call for trumps, each in leads.items()}, spot.trump),
        Threshold.of({trumps: each.alone - bias for trumps, each in leads.items()}, spot.trump),
        possible[0],
    )

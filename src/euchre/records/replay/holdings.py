"""Which seat held which card and when, as far as that follows from a record."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from euchre.records.replay.walk import Step
from euchre.rules import Action, ActionKind, Card, Phase, Seat
from euchre.rules.actions import CARDS_UNDER
from euchre.rules.cards import HAND_SIZE


class Span(NamedTuple):
    """A card is known to be in a hand before each step from `first` to `last`."""

    first: int
    last: int


@dataclass
class Flow:
    """The cards that pass through one seat's hand. Times are indices of steps."""

    arrivals: dict[Card, int] = field(default_factory=dict)
    departures: dict[Card, int] = field(default_factory=dict)
    unknown_arrivals: list[int] = field(default_factory=list)
    unknown_departures: list[int] = field(default_factory=list)
    received: int = HAND_SIZE
    sent: int = 0

    @property
    def cards(self) -> list[Card]:
        return list(self.arrivals | self.departures)

    def receive(self, cards: Sequence[Card], count: int, time: int) -> None:
        self.received += count
        self.arrivals.update(dict.fromkeys(cards, time))
        if len(cards) < count:
            self.unknown_arrivals.append(time)

    def send(self, cards: Sequence[Card], count: int, time: int) -> None:
        self.sent += count
        for card in cards:
            self.departures.setdefault(card, time)
        if len(cards) < count:
            self.unknown_departures.append(time)


class Holdings:
    def __init__(
        self,
        steps: Sequence[Step],
        listed: Sequence[Sequence[Card]],
        upcard: Card | None,
        taken: Sequence[Card],
        held: Mapping[Seat, Sequence[Card]] | None = None,
    ) -> None:
        """`listed` are cards that the seats were dealt, and `held` some that they end with."""
        self.steps = list(steps)
        """The steps, with the cards filled in that the rest of the record gives away."""
        self.listed = listed
        self.upcard = upcard
        self.taken = taken
        self.held = held or {}
        self.flows = self._trace()
        while deduced := next(self._deductions(), None):
            index, cards = deduced
            step = self.steps[index]
            self.steps[index] = step._replace(action=Action(step.action.kind, cards))
            self.flows = self._trace()
        self._spans = [{card: self._span(flow, card) for card in flow.cards} for flow in self.flows]

    def hand(self, seat: Seat, index: int) -> tuple[Card, ...]:
        """The cards that `seat` is known to hold before step `index`."""
        spans = self._spans[seat].items()
        return tuple(sorted(card for card, (first, last) in spans if first <= index <= last))

    def _trace(self) -> list[Flow]:
        size = self.steps[0].state.rules.hand_size if self.steps else HAND_SIZE
        flows = [Flow(dict.fromkeys(hand, 0), received=size) for hand in self.listed]
        for index, (state, seat, action, _) in enumerate(self.steps):
            if action.kind is ActionKind.GO_UNDER:
                flows[seat].send(action.cards, CARDS_UNDER, index)
                flows[seat].receive(self.taken, CARDS_UNDER, index + 1)
            elif action.kind is ActionKind.PLAY or action.is_secret:
                flows[seat].send(action.cards, 1, index)
                if action.kind is ActionKind.GIVE:
                    flows[seat.partner].receive(action.cards, 1, index + 1)
            elif state.after(action).phase is Phase.DISCARD:
                flows[state.dealer].receive([self.upcard] if self.upcard else [], 1, index + 1)
        for seat, cards in self.held.items():
            flows[seat].departures.update(dict.fromkeys(cards, len(self.steps)))
        return flows

    def _deductions(self) -> Iterator[tuple[int, tuple[Card, ...]]]:
        """Steps whose missing cards can be only one thing."""
        for index, step in enumerate(self.steps):
            if step.action.kind is ActionKind.GIVE and not step.action.cards:
                giver, maker = self.flows[step.seat], self.flows[step.seat.partner]
                passed = [
                    card
                    for card in maker.departures
                    if card in giver.arrivals and card not in giver.departures
                ]
                if len(passed) == 1:
                    yield index, tuple(passed)
        for flow in self.flows:
            if len(flow.unknown_departures) == 1:
                yield from self._what_is_left(flow, flow.unknown_departures[0])

    def _what_is_left(self, flow: Flow, index: int) -> Iterator[tuple[int, tuple[Card, ...]]]:
        """Once a hand is played out, a card that it held and never played left it unseen."""
        step = self.steps[index]
        left = tuple(sorted(card for card in flow.arrivals if card not in flow.departures))
        count = CARDS_UNDER if step.action.kind is ActionKind.GO_UNDER else 1
        was_held = all(flow.arrivals[card] <= index for card in left)
        turns_up = any(card in other.departures for other in self.flows for card in left)
        # An unknown card in a trick has a stand-in in every later state, so it stays unknown.
        if step.is_play or turns_up:
            return
        if flow.sent == flow.received and len(left) == count and was_held:
            yield index, left

    def _span(self, flow: Flow, card: Card) -> Span:
        last = flow.departures.get(card)
        first = flow.arrivals.get(card)
        if first is None:
            assert last is not None
            first = max((time for time in flow.unknown_arrivals if time <= last), default=0)
        if last is None:
            chances = (time for time in flow.unknown_departures if self._may_leave(card, time))
            last = min((time for time in chances if time >= first), default=len(self.steps))
        return Span(first, last)

    def _may_leave(self, card: Card, index: int) -> bool:
        step = self.steps[index]
        is_discard = step.action.kind is ActionKind.DISCARD
        return not (is_discard and card is self.upcard and not step.state.may_discard_upcard)

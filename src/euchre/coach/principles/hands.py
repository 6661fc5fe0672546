"""A hand as a bidder counts it."""

from collections.abc import Iterable
from functools import cached_property

from euchre.coach.principles.principle import Split
from euchre.coach.wording import Phrase, say, score_line
from euchre.language import N_
from euchre.rules import Action, ActionKind, Card, Phase, Rank, Suit, View, sort_hand
from euchre.rules.actions import PASS

FIRST_SEAT, SECOND_SEAT, THIRD_SEAT, DEALER = 1, 2, 3, 4


class Holding:
    """The five cards that would be played with one suit as trump, and the calls that make it so."""

    def __init__(self, view: View, trump: Suit, calls: list[Action]) -> None:
        self.trump, self.calls = trump, calls
        self.alone = [call for call in calls if call.alone]
        self.together = [call for call in calls if not call.alone]
        cards = sort_hand(view.hand, trump)
        if view.phase is Phase.FIRST_ROUND and view.seat == view.dealer:
            cards = _after_discard(sort_hand((*cards, view.upcard), trump), trump)
        self.trumps = tuple(card for card in cards if card.is_trump(trump))
        self.side = tuple(card for card in cards if not card.is_trump(trump))
        self.bowers = tuple(card for card in self.trumps if card.rank in (Rank.JACK, Rank.JOKER))
        self.has_right = any(card.is_right_bower(trump) for card in self.trumps)
        self.aces = tuple(card for card in self.side if card.rank is Rank.ACE)
        held = {trump, *(card.suit for card in self.side)}
        self.voids = tuple(suit for suit in Suit if suit not in held)

    @property
    def length(self) -> int:
        return len(self.trumps)

    @property
    def high_cards(self) -> int:
        """Bowers and side aces."""
        return len(self.bowers) + len(self.aces)

    @property
    def side_losers(self) -> tuple[Card, ...]:
        """The side cards that have no ace of their suit to lead the way."""
        headed = {ace.suit for ace in self.aces}
        return tuple(card for card in self.side if card.suit not in headed)

    @property
    def trump_losers(self) -> tuple[Card, ...]:
        """The lowest trumps, one for each bower that is missing from a short holding."""
        missing = (not self.has_right) + (not self.bowers) if self.length < 4 else not self.bowers
        if self.length == 2:  # too few to draw the others
            missing = 2 - len(self.bowers)
        return self.trumps[max(self.length - missing, 0) :]

    @property
    def jacks_aside(self) -> tuple[Card, ...]:
        return tuple(card for card in self.side if card.rank is Rank.JACK)

    @property
    def stops_a_loner(self) -> bool:
        """Whether it is all but sure of a trump trick: the right, a guarded left, or ace third."""
        has_ace = any(card.rank is Rank.ACE for card in self.trumps)
        return self.has_right or self.length >= (2 if self.bowers else 3 if has_ace else 4)

    @property
    def summary(self) -> Phrase:
        return summary_of(self.trump, self.trumps, self.aces)


class Bidding:
    """A turn in either round of bidding."""

    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view, self.team = view, view.seat.team
        self.position = view.dealer.clockwise.index(view.seat) + 1
        self.is_first_round = view.phase is Phase.FIRST_ROUND
        self.passing = [action for action in view.legal_actions if action == PASS]
        calls: dict[Suit, list[Action]] = {}
        for action in view.legal_actions:
            if suit := view.upcard_suit if action.kind is ActionKind.ORDER else action.suit:
                calls.setdefault(suit, []).append(action)
        self.holdings = {suit: Holding(view, suit, each) for suit, each in calls.items()}
        """By the suits that may be called now."""

    @property
    def calls(self) -> list[Action]:
        return [call for holding in self.holdings.values() for call in holding.calls]

    @property
    def deals(self) -> bool:
        """Whether the dealer is of this side."""
        return self.position in (SECOND_SEAT, DEALER)

    @property
    def next_suit(self) -> Suit:
        return self.view.upcard_suit.same_colour

    @cached_property
    def longest(self) -> Holding:
        """The most trumps, and among equals the highest."""
        return max(self.holdings.values(), key=_length_then_height)

    @property
    def is_bower_up(self) -> bool:
        return self.view.upcard.rank in (Rank.JACK, Rank.JOKER)

    def others(self, holding: Holding) -> list[Holding]:
        return [each for each in self.holdings.values() if each.trump is not holding.trump]

    def longest_of(self, holdings: list[Holding]) -> Holding | None:
        return max(holdings, key=_length_then_height, default=None)

    @property
    def longest_of_other_colour(self) -> Holding | None:
        """In the second round, of the two suits that are not next."""
        return self.longest_of(self.others(self.holding(self.next_suit)))

    @property
    def defence(self) -> tuple[Card, ...]:
        """The jacks and aces, which may take tricks if another suit becomes trump."""
        return tuple(card for card in self.view.hand if card.rank in (Rank.JACK, Rank.ACE))

    def split(
        self,
        favoured: Iterable[Action],
        opposed: Iterable[Action],
        fact: str,
        holding: Holding | None = None,
        **fields: object,
    ) -> Split:
        """The fact may speak of the upcard, the score and a holding, by default the longest."""
        view, hand = self.view, holding or self.longest
        table = {"upcard": view.upcard, "down": view.upcard_suit}
        cards = {"suit": hand.trump, "trumps": hand.trumps, "aces": hand.aces, "voids": hand.voids}
        score = score_line(view.score, self.team)
        return Split(favoured, opposed, say(fact, score=score, **table, **cards, **fields))

    def holding(self, trump: Suit) -> Holding:
        return self.holdings.get(trump) or Holding(self.view, trump, [])

    @property
    def needed(self) -> tuple[int, int] | None:
        """The points that this side and the other lack, in a game that is played to a target."""
        standing = self.view.standing_before
        ours, theirs = standing.needed(self.team), standing.needed(self.team.other)
        return None if ours is None or theirs is None else (ours, theirs)


def summary_of(trump: Suit, trumps: tuple[Card, ...], aces: tuple[Card, ...]) -> Phrase:
    if not trumps:
        template = N_("In {suit} the hand would have no trump.")
    elif len(trumps) == 1 and aces:
        template = N_("In {suit} the only trump would be {trumps}, with {aces} on the side.")
    elif len(trumps) == 1:
        template = N_("In {suit} the only trump would be {trumps}, with no ace on the side.")
    elif aces:
        template = N_("In {suit} the trumps would be {trumps}, with {aces} on the side.")
    else:
        template = N_("In {suit} the trumps would be {trumps}, with no ace on the side.")
    return say(template, suit=trump, trumps=trumps, aces=aces)


def _length_then_height(holding: Holding) -> tuple[int, int]:
    return holding.length, sum(card.strength(holding.trump) for card in holding.trumps)


def _after_discard(cards: tuple[Card, ...], trump: Suit) -> tuple[Card, ...]:
    """The dealer keeps trumps and aces, and empties a suit if that is possible."""

    def use(card: Card) -> tuple[bool, bool, bool, int]:
        mates = sum(each.suit_under(trump) is card.suit_under(trump) for each in cards)
        return card.is_trump(trump), card.rank is Rank.ACE, mates > 1, card.strength(trump)

    dropped = min(cards, key=use)
    return tuple(card for card in cards if card is not dropped)

"""Actions as numbers and views as arrays. Trained models depend on both: only append."""

import functools
import itertools
import math
from collections import namedtuple
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from euchre.rules import Action, ActionKind, Phase, Rank, Rules, Seat, Suit, UpcardFate, View
from euchre.rules.actions import CARDS_UNDER
from euchre.rules.cards import ALL_CARDS, HAND_SIZE
from euchre.rules.checks import check_four_handed

Array = NDArray[np.int8]

_TRUMPS = (*Suit, None)
_CALLS = [f"call {trump or 'n'}{alone}" for trump in _TRUMPS for alone in ("", " alone")]
_BIDS = ["pass", "order", "order alone", *_CALLS, "alone", "defend alone", "redeal", "decline"]
USUAL_ACTIONS = (
    *(
        Action(kind, (card,))
        for kind in (ActionKind.PLAY, ActionKind.DISCARD, ActionKind.GIVE)
        for card in ALL_CARDS
    ),
    *map(Action.parse, _BIDS),
)

# Without those of Bid Euchre, which would shift the blocks that follow.
PHASES: list[Phase] = [phase for phase in Phase if phase not in (Phase.AUCTION, Phase.NAME_TRUMP)]
FATES: list[UpcardFate] = [fate for fate in UpcardFate if fate is not UpcardFate.NONE]
_CARDS, _SEATS = len(ALL_CARDS), len(Seat)
# Seats count from the viewer: 0 is itself, 1 is on its left, and 2 is its partner.
_PLACES = [[(seat - viewer) % _SEATS for seat in range(_SEATS)] for viewer in range(_SEATS)]
BLOCKS = {
    "hand": (_CARDS,),
    "upcard": (_CARDS,),
    "discards": (_CARDS,),
    "gift": (_CARDS,),
    "gone_under": (_SEATS, _CARDS),
    "tricks": (HAND_SIZE, _SEATS, _CARDS),
    "leaders": (HAND_SIZE, _SEATS),
    "trick": (_SEATS, _CARDS),
    "dealer": (_SEATS,),
    "turn": (_SEATS,),
    "maker": (_SEATS,),
    "sitting_out": (_SEATS,),
    "passes": (_SEATS, 2),
    "trump": (len(_TRUMPS),),
    "phase": (len(PHASES),),
    "upcard_fate": (len(FATES),),
    "tricks_won": (2,),
    "score": (2,),
    "deals_played": (1,),
}
_SIZES = [math.prod(shape) for shape in BLOCKS.values()]
SIZE = sum(_SIZES)
# Where each block starts. Compiled code can read a named tuple, and not a dictionary.
_Starts: Any = namedtuple("_Starts", BLOCKS)  # type: ignore[misc]
START: Any = _Starts(*itertools.accumulate(_SIZES[:-1], initial=0))
_MOST = np.iinfo(np.int8).max
_TRUMP_AT = {trump: START.trump + number for number, trump in enumerate(_TRUMPS)}
_PHASE_AT = {phase: START.phase + number for number, phase in enumerate(PHASES)}
_FATE_AT = {fate: START.upcard_fate + number for number, fate in enumerate(FATES)}
_PLAY, _PASS = ActionKind.PLAY, ActionKind.PASS


def rules_named(rules: Rules | str, feature: str = "PettingZoo") -> Rules:
    """Four-handed rules, given as they are or by a preset's name."""
    rules = Rules.preset(rules) if isinstance(rules, str) else rules
    check_four_handed(rules, feature)
    return rules


@functools.cache
def actions(rules: Rules | str) -> tuple[Action, ...]:
    """The action that each number stands for. The first 116 are the same under all rules."""
    rules = rules_named(rules)
    low_cards = [card for card in rules.deck if card.rank <= Rank.TEN] if rules.go_under else []
    swaps = itertools.combinations(low_cards, CARDS_UNDER)
    return (*USUAL_ACTIONS, *(Action(ActionKind.GO_UNDER, cards) for cards in swaps))


@functools.cache
def numbers(rules: Rules) -> dict[Action, int]:
    return {action: number for number, action in enumerate(actions(rules))}


def observe(view: View) -> dict[str, Array]:
    """The `observation` and `action_mask` that the environment gives for a seat's view."""
    return encode(view, numbers(view.rules))


def encode(view: View, numbering: dict[Action, int]) -> dict[str, Array]:
    # Setting single bytes is many times quicker than setting the elements of an array.
    mask = bytearray(len(numbering))
    for action in view.legal_actions:
        mask[action.cards[0].index if action.kind is _PLAY else numbering[action]] = 1
    return {
        "observation": np.frombuffer(_features(view), np.int8),
        "action_mask": np.frombuffer(mask, np.int8),
    }


def upper_limits() -> Array:
    limits = np.ones(SIZE, np.int8)
    limits[START.tricks_won :] = _MOST
    return limits


def _features(view: View) -> bytearray:
    if view.seat is None:
        raise ValueError("A spectator has no observation.")
    features, own, team = bytearray(SIZE), int(view.seat), view.seat.team
    place = _PLACES[own]
    for card in view.hand:
        features[card.index] = 1
    features[START.upcard + view.upcard.index] = 1
    if view.gift:
        features[START.gift + view.gift.index] = 1
    _add_bidding(features, view, place)
    _add_play(features, view, place, team)

    features[START.dealer + place[view.dealer]] = 1
    if (turn := view.turn) is not None:
        features[START.turn + place[turn]] = 1
    if (maker := view.maker) is not None:
        features[START.maker + place[maker]] = features[_TRUMP_AT[view.trump]] = 1
    for seat in view.sitting_out:
        features[START.sitting_out + place[seat]] = 1
    features[_PHASE_AT[view.phase]] = features[_FATE_AT[view.upcard_fate]] = 1
    if any(view.score) or view.deals_played:
        counts = (view.score[team], view.score[team.other], view.deals_played)
        features[START.score :] = (min(count, _MOST) for count in counts)
    return features


def _add_bidding(features: bytearray, view: View, place: Sequence[int]) -> None:
    for seat, action in view.history:
        kind = action.kind
        if kind is _PLAY:
            return
        if kind is _PASS:
            first = START.passes + 2 * place[seat]
            features[first + features[first]] = 1
        elif action.cards and kind is not ActionKind.GIVE:
            is_discard = kind is ActionKind.DISCARD
            block = START.discards if is_discard else START.gone_under + _CARDS * place[seat]
            for card in action.cards:
                features[block + card.index] = 1


def _add_play(features: bytearray, view: View, place: Sequence[int], team: int) -> None:
    block, leaders, current = START.tricks, START.leaders, view.trick
    for trick in (*view.tricks, current) if current.cards else view.tricks:
        cards = trick.cards
        for order, seat in enumerate(trick.seats):
            features[block + _CARDS * place[seat] + cards[order].index] = 1
        features[leaders + place[trick.seats[0]]] = 1
        if trick is current:
            features[START.trick : START.dealer] = features[block : block + _SEATS * _CARDS]
        elif trick.winner is not None:
            features[START.tricks_won + (trick.winner.team is not team)] += 1
        block, leaders = block + _SEATS * _CARDS, leaders + _SEATS

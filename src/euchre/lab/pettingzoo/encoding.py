"""Actions as numbers and views as arrays. Trained models depend on both layouts: only append."""

import functools
import itertools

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
_USUAL_ACTIONS = (
    *(
        Action(kind, (card,))
        for kind in (ActionKind.PLAY, ActionKind.DISCARD, ActionKind.GIVE)
        for card in ALL_CARDS
    ),
    *map(Action.parse, _BIDS),
)

# Without those of Bid Euchre, which would shift the blocks that follow.
_PHASES: list[Phase] = [phase for phase in Phase if phase not in (Phase.AUCTION, Phase.NAME_TRUMP)]
_FATES: list[UpcardFate] = [fate for fate in UpcardFate if fate is not UpcardFate.NONE]
_CARDS, _SEATS = len(ALL_CARDS), len(Seat)
# Seats count from the viewer: 0 is itself, 1 is on its left, and 2 is its partner.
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
    "phase": (len(_PHASES),),
    "upcard_fate": (len(_FATES),),
    "tricks_won": (2,),
    "score": (2,),
    "deals_played": (1,),
}
_COUNTS = ("tricks_won", "score", "deals_played")
_LAYOUT = np.dtype([(name, np.int8, shape) for name, shape in BLOCKS.items()])
_MOST = np.iinfo(np.int8).max


@functools.cache
def actions(rules: Rules | str) -> tuple[Action, ...]:
    """The action that each number stands for. The first 116 are the same under all rules."""
    rules = Rules.preset(rules) if isinstance(rules, str) else rules
    check_four_handed(rules, "PettingZoo")
    low_cards = [card for card in rules.deck if card.rank <= Rank.TEN] if rules.go_under else []
    swaps = itertools.combinations(low_cards, CARDS_UNDER)
    return (*_USUAL_ACTIONS, *(Action(ActionKind.GO_UNDER, cards) for cards in swaps))


@functools.cache
def _numbers(rules: Rules) -> dict[Action, int]:
    return {action: number for number, action in enumerate(actions(rules))}


def observe(view: View) -> dict[str, Array]:
    """The `observation` and `action_mask` that the environment gives for a seat's view."""
    numbers = _numbers(view.rules)
    mask = np.zeros(len(numbers), np.int8)
    mask[[numbers[action] for action in view.legal_actions]] = 1
    return {"observation": _features(view), "action_mask": mask}


def upper_limits() -> Array:
    limits = np.ones(1, _LAYOUT)
    for name in _COUNTS:
        limits[name] = _MOST
    return limits.view(np.int8)


def _features(view: View) -> Array:
    if view.seat is None:
        raise ValueError("A spectator has no observation.")
    place = {seat: (seat - view.seat) % _SEATS for seat in Seat}
    features = np.zeros(1, _LAYOUT)
    block = features[0]

    block["hand"][[card.index for card in view.hand]] = 1
    block["upcard"][view.upcard.index] = 1
    if view.gift:
        block["gift"][view.gift.index] = 1
    for seat, action in view.history:
        if action.kind is ActionKind.PASS:
            block["passes"][place[seat], block["passes"][place[seat], 0]] = 1
        elif action.kind is ActionKind.DISCARD and action.card:
            block["discards"][action.card.index] = 1
        elif action.kind is ActionKind.GO_UNDER:
            block["gone_under"][place[seat], [card.index for card in action.cards]] = 1

    for number, trick in enumerate((*view.tricks, view.trick)):
        for seat, card in trick.plays:
            block["tricks"][number, place[seat], card.index] = 1
            block["leaders"][number, place[seat]] = seat is trick.leader
    for seat, card in view.trick.plays:
        block["trick"][place[seat], card.index] = 1

    for name, holder in (("dealer", view.dealer), ("turn", view.turn), ("maker", view.maker)):
        if holder is not None:
            block[name][place[holder]] = 1
    block["sitting_out"][[place[seat] for seat in view.sitting_out]] = 1
    block["trump"][_TRUMPS.index(view.trump)] = view.maker is not None
    block["phase"][_PHASES.index(view.phase)] = 1
    block["upcard_fate"][_FATES.index(view.upcard_fate)] = 1

    teams = (view.seat.team, view.seat.team.other)
    block["tricks_won"] = [view.tricks_won[team] for team in teams]
    block["score"] = [min(view.score[team], _MOST) for team in teams]
    block["deals_played"] = min(view.deals_played, _MOST)
    return features.view(np.int8)

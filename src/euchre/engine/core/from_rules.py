"""From the values of `euchre.rules` to the engine's numbers."""

import functools
from collections.abc import Container, Iterable

from euchre.engine.core import state
from euchre.engine.core.cards import deck_of
from euchre.engine.core.play import undealt
from euchre.engine.core.stakes import POINTS, Floats, WinChances, shipped_chances, worth_of
from euchre.language import N_, EuchreError
from euchre.rules import Card, Phase, Rules, Standing
from euchre.rules.options import ALL_OPTIONS

OFFERS = (Phase.REDEAL, Phase.GO_UNDER)
_HORIZON = 21  # points; further from the end, differences in winning chance drown in rounding

# The house rules that are a bit in a state's options, by name and by the value that sets the bit.
_BITS: dict[str, dict[object, int]] = {
    "stick_the_dealer": {True: state.STICK_THE_DEALER},
    "canadian_loner": {True: state.CANADIAN_LONER},
    "must_hold_trump": {True: state.MUST_HOLD_TRUMP},
    "dealer_needs_trump": {True: state.DEALER_NEEDS_TRUMP},
    "no_trump": {True: state.NO_TRUMP_ALLOWED},
    "low_no_trump": {True: state.LOW_NO_TRUMP},
    "partners_best": {True: state.PARTNERS_BEST},
    "dealer_may_discard_upcard": {True: state.MAY_DISCARD_UPCARD},
    "no_alone": {True: state.NO_ALONE},
    "defend_alone": {"vs_loner": state.DEFEND_AGAINST_LONER, "any": state.DEFEND_AGAINST_ANY},
    "loner_lead": {"left_of_loner": state.LEAD_LEFT_OF_LONER},
    "maker_leads": {True: state.MAKER_LEADS},
    "super_euchre": {True: state.SUPER_EUCHRE},
    "loner_euchred_score": {4: state.LONER_EUCHRED_FOUR},
    "joker_up": {"spades": state.JOKER_UP_IS_SPADES},
}
KNOWN_RULES = {
    *_BITS,
    # These set the deck, the bids and the stakes.
    *("deck_size", "joker", "min_bid"),
    *("march_score", "lone_march_score", "target_score", "num_deals"),
    # These make offers, which change only who holds what.
    *("farmers_hand", "ace_no_face", "three_nines", "no_ace_no_face_no_trump", "go_under"),
}
# Of the rules that are no bit, those that the engine can play only with certain values.
_PLAYABLE: dict[str, Container[object]] = {
    "deck_size": (24, 28, 32),
    "lone_march_score": range(2, state.MAX_POINTS + 1),
}


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << card.index for card in cards)


def _is_known(name: str, value: object) -> bool:
    if name not in KNOWN_RULES:
        return False
    if name in _BITS:
        return value is False or value in _BITS[name]
    return name not in _PLAYABLE or value in _PLAYABLE[name]


@functools.lru_cache(maxsize=256)
def options_of(rules: Rules) -> int:
    # Left to themselves, the bots would play on as if a new house rule or value were not there.
    for name, value in rules.house_rules.items():
        if not _is_known(name, value):
            raise EuchreError(
                "rule_unknown_to_engine",
                N_("The bots and the coach do not know the house rule {name}."),
                name=name if value is True else f"{name} {ALL_OPTIONS[name].word(value)}",
            )
    bits = sum(by_value.get(getattr(rules, name), 0) for name, by_value in _BITS.items())
    return bits if rules.has_loners else bits | state.NO_ALONE


def nearest_preset(rules: Rules) -> str:
    """The preset whose table of winning chances stands in for these rules."""
    if rules.joker:
        return "british"
    if not rules.stick_the_dealer:
        return "standard"
    return "canadian" if rules.canadian_loner else "tournament"


def chances_under(rules: Rules) -> WinChances:
    return shipped_chances(nearest_preset(rules), 2 if rules.no_alone else rules.lone_march_score)


@functools.lru_cache(maxsize=4096)
def worth_at(rules: Rules, score: tuple[int, ...], dealer: int) -> Floats:
    """What each outcome is worth to team 0: winning chances, or points if the length is fixed."""
    standing = Standing(rules, score)
    needed, others_need = standing.needed(0), standing.needed(1)
    if needed is None or others_need is None:
        return POINTS
    needed, others_need = min(needed, _HORIZON), min(others_need, _HORIZON)
    return worth_of(chances_under(rules).after(needed, others_need, dealing=dealer % 2 == 0))


def undealt_under(rules: Rules, dealer: int, worth: Floats = POINTS) -> state.States:
    deck = deck_of(rules.deck_size, rules.joker)
    return undealt(deck, options_of(rules), dealer, worth, rules.lone_march_score)

"""From the values of `euchre.rules` to the engine's numbers."""

import functools
from collections.abc import Iterable

from euchre.engine.core.cards import NO_CARD, NO_TRUMP, SUIT_LETTERS, deck_of
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.play import apply, turn_up, undealt
from euchre.engine.core.stakes import POINTS, Floats, shipped_chances, worth_of
from euchre.engine.core.state import (
    ALONE,
    CALL,
    CANADIAN_LONER,
    DEFEND_AGAINST_ANY,
    DEFEND_AGAINST_LONER,
    JOKER_UP_IS_SPADES,
    LEAD_LEFT_OF_LONER,
    LONER_EUCHRED_FOUR,
    MAY_DISCARD_UPCARD,
    MUST_HOLD_TRUMP,
    NO_TRUMP_ALLOWED,
    PARTNERS_BEST,
    PASS,
    STICK_THE_DEALER,
    SUPER_EUCHRE,
    States,
)
from euchre.engine.core.story import new_story, new_turns
from euchre.rules import Action, ActionKind, Card, Move, Phase, Position, Rules, View

OFFERS = (Phase.REDEAL, Phase.GO_UNDER)
_HORIZON = 21  # points; further from the end, differences in winning chance drown in rounding


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << card.index for card in cards)


@functools.lru_cache(maxsize=256)
def options_of(rules: Rules) -> int:
    in_force = {
        STICK_THE_DEALER: rules.stick_the_dealer,
        CANADIAN_LONER: rules.canadian_loner,
        MUST_HOLD_TRUMP: rules.must_hold_trump,
        NO_TRUMP_ALLOWED: rules.no_trump,
        PARTNERS_BEST: rules.partners_best,
        MAY_DISCARD_UPCARD: rules.dealer_may_discard_upcard,
        DEFEND_AGAINST_LONER: rules.defend_alone == "vs_loner",
        DEFEND_AGAINST_ANY: rules.defend_alone == "any",
        LEAD_LEFT_OF_LONER: rules.loner_lead == "left_of_loner",
        SUPER_EUCHRE: rules.super_euchre,
        LONER_EUCHRED_FOUR: rules.loner_euchred_score == 4,
        JOKER_UP_IS_SPADES: rules.joker_up == "spades",
    }
    return sum(bit for bit, is_on in in_force.items() if is_on)


def nearest_preset(rules: Rules) -> str:
    """The preset whose table of winning chances stands in for these rules."""
    if rules.joker:
        return "british"
    if not rules.stick_the_dealer:
        return "standard"
    return "canadian" if rules.canadian_loner else "tournament"


@functools.lru_cache(maxsize=4096)
def worth_at(rules: Rules, score: tuple[int, ...], dealer: int) -> Floats:
    """What each outcome is worth to team 0: winning chances, or points if the length is fixed."""
    if rules.target_score is None:
        return POINTS
    needed, others_need = (min(rules.target_score - points, _HORIZON) for points in score)
    chances = shipped_chances(nearest_preset(rules))
    return worth_of(chances.after(needed, others_need, dealing=dealer % 2 == 0))


def undealt_under(rules: Rules, dealer: int, worth: Floats = POINTS) -> States:
    return undealt(deck_of(rules.deck_size, rules.joker), options_of(rules), dealer, worth)


def number_of(action: Action, position: Position) -> int:
    """An action's number; NO_CARD for a face-down card. Not for the offers before the bidding."""
    match action.kind:
        case ActionKind.PASS | ActionKind.DECLINE:
            return PASS
        case ActionKind.ALONE | ActionKind.DEFEND_ALONE:
            return ALONE
        case ActionKind.ORDER | ActionKind.CALL:
            suit = position.upcard_suit if action.kind is ActionKind.ORDER else action.suit
            return CALL + 2 * (SUIT_LETTERS.index(suit) if suit else NO_TRUMP) + action.alone
    return NO_CARD if action.card is None else action.card.index


def without_offers(position: Position) -> list[Move]:
    """The history, less the questions about a redeal and going under."""
    answers = zip(position.history, position.phases, strict=True)
    return [move for move, phase in answers if phase not in OFFERS]


def retell(position: Position, worth: Floats) -> tuple[Record, States]:
    """The story of a deal so far, and the public state before each action and after the last."""
    turns, story = new_turns(), new_story()
    turns[0] = undealt_under(position.rules, position.dealer, worth)[0]
    if position.rules.go_under:
        shown = (action for _, action in position.history if action.kind is ActionKind.GO_UNDER)
        turns[0]["buried"] = card_set(card for action in shown for card in action.cards)
    actions = [number_of(action, position) for _, action in without_offers(position)]
    story["length"], story["actions"][: len(actions)] = len(actions), actions
    _replay(story, turns, position.upcard.index)
    return story, turns


@compiled
def _replay(story: Record, turns: States, upcard: int) -> None:
    turn_up(turns[0], upcard)
    for step in range(story.length):
        turns[step + 1] = turns[step]
        # Any card will do for a face-down one: whoever uses these states fills in the hands.
        apply(turns[step + 1], max(story.actions[step], 0))


def state_of(view: View, worth: Floats) -> Record:
    """The state of a view whose turn it is, with only that seat's cards in it."""
    story, turns = retell(view, worth)
    state = turns[story["length"]]
    state["hands"] = state["discards"] = 0
    state["hands"][view.seat] = card_set(view.hand)
    discards = (action for _, action in view.history if action.kind is ActionKind.DISCARD)
    state["discards"][view.seat] = card_set(card for action in discards for card in action.cards)
    return state

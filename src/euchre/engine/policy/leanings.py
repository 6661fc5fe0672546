"""The kinds of action that people take more or less readily than the network, with four players."""

from euchre.engine.core.bits import count
from euchre.engine.core.cards import ACES, HIGHER, JOKER, NO_TRUMP, SAME_SUIT
from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.state import ALONE, CALL, NOBODY, PASS, PLAY, ROUND_1, ROUND_2
from euchre.engine.core.style import (
    ACE_LEADS,
    COUNTING_TRUMPS,
    DEFENDERS_TRUMP_LEADS,
    FIRST_ROUND,
    LATE_BID,
    LEANINGS,
    LONERS,
    MAKERS_TRUMP_LEADS,
    NEXT,
    ORDERING_OPPONENTS,
    SECOND_ROUND,
    TRUMPING_IN,
    USUAL_CARDS,
)

# Those who bid by counting take a trump for 1, a bower for 1.5 and a side ace for 0.5.
_COUNT_TO_CALL, _COUNT_TO_GO_ALONE = 3.25, 5.0
_ACE_OF_CLUBS = 7


@compiled
def seat_style(work: Record, seat: int, style: Record, chance: float) -> None:
    """Let the seat play in this style. `chance`, from 0 to 1, settles whether it is careless."""
    work.has_leanings[seat] = False
    for leaning in range(LEANINGS):
        work.leanings[seat, leaning] = style.leanings[leaning]
        work.has_leanings[seat] |= style.leanings[leaning] != 0
    work.blur[seat] = style.card_blur
    for stage in range(LATE_BID + 1):
        work.bid_blur[seat, stage] = style.bid_blurs[stage]
    work.is_careless[seat] = chance < style.carelessness


@compiled
def mark_kinds(state: Record, work: Record) -> None:
    """Note how much each leaning bears on each weighed choice."""
    for index in range(work.action_count):
        action = work.actions[index]
        for leaning in range(LEANINGS):
            work.kinds[index, leaning] = 0.0
        if action < PASS:
            work.kinds[index, USUAL_CARDS] = -work.oddness[index]
            if state.phase == PLAY:
                _mark_card(state, work, index)
        elif PASS < action < ALONE and state.phase in (ROUND_1, ROUND_2):
            _mark_call(state, work, index)
        elif action == ALONE:
            work.kinds[index, LONERS] = 1.0


@compiled
def _mark_call(state: Record, work: Record, index: int) -> None:
    trump, alone = (work.actions[index] - CALL) >> 1, (work.actions[index] - CALL) & 1
    hand = state.hands[state.turn]
    if state.phase == ROUND_1:
        work.kinds[index, FIRST_ROUND] = 1.0
        work.kinds[index, ORDERING_OPPONENTS] = (state.turn ^ state.dealer) & 1
        hand |= (state.turn == state.dealer) << state.upcard
    else:
        work.kinds[index, SECOND_ROUND] = 1.0
        work.kinds[index, NEXT] = trump == 3 - (state.upcard >> 3)
    work.kinds[index, LONERS] = alone
    if trump != NO_TRUMP:
        trumps, bowers = SAME_SUIT[trump, JOKER], HIGHER[trump, 8 * trump + _ACE_OF_CLUBS]
        tally = count(hand & trumps) + count(hand & (bowers | ACES & ~trumps)) / 2
        surplus = tally - _COUNT_TO_CALL + alone * (tally - _COUNT_TO_GO_ALONE)
        work.kinds[index, COUNTING_TRUMPS] = surplus


@compiled
def _mark_card(state: Record, work: Record, index: int) -> None:
    card, trumps = 1 << work.actions[index], SAME_SUIT[state.trump, JOKER]
    if state.winner != NOBODY:
        is_plain_lead = not trumps >> state.trick[state.leader] & 1
        work.kinds[index, TRUMPING_IN] = is_plain_lead and card & trumps != 0
    elif card & trumps:
        is_defender = (state.turn ^ state.maker) & 1
        work.kinds[index, DEFENDERS_TRUMP_LEADS if is_defender else MAKERS_TRUMP_LEADS] = 1.0
    else:
        work.kinds[index, ACE_LEADS] = card & ACES != 0

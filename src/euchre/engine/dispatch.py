"""All that the policy, the beliefs and the rollouts ask of a game, for either engine.

Each name here is two compiled functions. The kind of state picks one while the caller compiles, so
the choice costs nothing later, and the general engine is compiled only once a form needs it.
"""

from typing import Any, cast

from numba.extending import overload

from euchre.engine.core import knowledge
from euchre.engine.core import play as four
from euchre.engine.core.jit import NUMBA_SETTINGS, Function
from euchre.engine.general import networks as general_networks
from euchre.engine.general import play as general
from euchre.engine.general import worth
from euchre.engine.network import networks


def by_engine(four_handed: Function, other_forms: Function) -> Function:
    """One function out of two whose first argument is a state of their engine."""

    def pick(fields: Any) -> Function:
        return other_forms if "seats" in fields else four_handed

    def either(*arguments: Any) -> Any:
        return pick(arguments[0].dtype.names)(*arguments)

    @overload(either, jit_options=cast(Any, NUMBA_SETTINGS), strict=False)
    def _compile(*types: Any) -> Any:
        chosen = pick(types[0].fields)
        return lambda *arguments: chosen(*arguments)

    return cast(Function, either)


deal_cards = by_engine(four.deal_cards, general.deal_cards)
turn_up = by_engine(four.turn_up, general.turn_up)
legal_actions = by_engine(four.legal_actions, general.legal_actions)
apply = by_engine(four.apply, general.apply)
is_decided = by_engine(four.is_decided, general.is_decided)
claim = by_engine(four.claim, general.claim)
note_ending = by_engine(four.note_ending, general.note_ending)

team_of = by_engine(four.team_of, general.team_of)
are_allies = by_engine(four.are_allies, general.are_allies)
next_active = by_engine(four.next_active, general.next_active)

alone_cannot_gain = by_engine(knowledge.alone_cannot_gain, worth.alone_cannot_gain)
describe_choices = by_engine(networks.describe_choices, general_networks.describe_choices)
note_steps = by_engine(networks.note_steps, worth.note_steps)

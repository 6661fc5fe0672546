"""Who sits at a practice table.

One team learns. The others stand in for strangers, so that the networks read no more into an
opponent's choices than those of people and of other programs would bear.
"""

import functools
from dataclasses import replace

import numpy as np

from euchre.engine.core.jit import Record, compiled
from euchre.engine.core.rng import Rng, below, uniform
from euchre.engine.core.style import STYLE, Styles
from euchre.engine.dispatch import team_of
from euchre.engine.policy.leanings import seat_style
from euchre.engine.styles.family import draw_people, styles_around
from euchre.engine.styles.tablemates import Tablemates
from euchre.rules import Deal, Rules

# In points. A learner's blur is just enough to try both of two close choices, but some seats of
# its team are strangers too, as people who partner a bot will be.
LEARNER_BLUR, _STRANGER_BLURS = 0.008, (0.015, 0.12)
_STRANGE_PARTNERS = 0.12
_CARELESS_STRANGERS = 0.7  # which of two equal cards they play says nothing
_PEOPLE_AMONG_STRANGERS = 0.5  # the rest are the network with a blurred judgement
_NO_LEANINGS = np.zeros(1, STYLE)


@functools.cache
def people() -> Styles:
    """Styles as people have them in the four-handed game."""
    return draw_people(4096, seed=1)


def tablemates() -> Tablemates:
    """What a learner can know of the others, who are seated by `seat_players`."""
    opponent, partner, _ = Tablemates.of_a_bot()
    opponent = replace(opponent, program_chance=1 - _PEOPLE_AMONG_STRANGERS)
    return Tablemates(opponent, partner, opponent)


@functools.cache
def unknown_styles() -> Styles:
    """The styles that a learner allows for in its partner, and in an opponent."""
    view = Deal.shuffled(Rules(), seed=1).view(0)
    styles: Styles = styles_around(view, tablemates())[np.array([2, 1])]
    return styles


@compiled
def seat_players(state: Record, learners: int, people: Styles, work: Record, rng: Rng) -> None:
    """`people` may be empty."""
    work.noise_seed = below(rng, 1 << 30)
    least, most = _STRANGER_BLURS
    for seat in range(len(state.hands)):
        if team_of(state, seat) == learners and uniform(rng) > _STRANGE_PARTNERS:
            seat_plainly(work, seat, LEARNER_BLUR, False)
        elif len(people) and uniform(rng) < _PEOPLE_AMONG_STRANGERS:
            seat_style(work, seat, people[below(rng, len(people))], uniform(rng))
        else:
            blur = least * (most / least) ** uniform(rng)
            seat_plainly(work, seat, blur, uniform(rng) < _CARELESS_STRANGERS)


@compiled
def seat_plainly(work: Record, seat: int, blur: float, is_careless: bool) -> None:
    seat_style(work, seat, _NO_LEANINGS[0], 1.0)
    work.blur[seat], work.is_careless[seat] = blur, is_careless

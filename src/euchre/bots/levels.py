"""The bots that come with Best Bower, by name."""

from functools import partial

from euchre.bots.beginner import BeginnerBot
from euchre.bots.bot import Bot
from euchre.bots.random_bot import RandomBot
from euchre.bots.warm_up import WarmingBot
from euchre.engine.styles.tablemates import Tablemates
from euchre.language import N_, EuchreError

LEVELS = ("random", "beginner", "casual", "strong", "expert")
"""The names of the levels, weakest first."""

DEFAULT_LEVEL = "expert"

DEFAULT_SAMPLES = 2000
"""The most deals that `expert` plays each action out on."""

MAX_SAMPLES = 1_000_000


def check_level(name: str) -> str:
    """The entry of `LEVELS` that `name` means, or a `ValueError` that lists them."""
    level = name.strip().lower()
    if level not in LEVELS:
        raise EuchreError(
            "unknown_level",
            N_("There is no level {name}: choose from {names}."),
            name=repr(name),
            names=LEVELS,
        )
    return level


def check_samples(samples: int) -> int:
    if not 0 <= samples <= MAX_SAMPLES:
        raise EuchreError(
            "bad_samples",
            N_("The number of samples must be from 0 to {most}, not {samples}."),
            most=MAX_SAMPLES,
            samples=samples,
        )
    return samples


def load(
    level: str = DEFAULT_LEVEL,
    *,
    seed: int | None = None,
    samples: int | None = None,
    wait: bool = True,
    tablemates: Tablemates | None = None,
) -> Bot:
    """A bot of that level. With a seed, its choice depends on nothing but the view and these.

    `samples` is the budget of a level that searches, and `tablemates` what it is to think of the
    other three in the four-handed game. With `wait=False`, a level that has to be compiled first
    lets a lighter player answer meanwhile. The other levels ignore all three.
    """
    level = check_level(level)
    budget = DEFAULT_SAMPLES if samples is None else check_samples(samples)
    if level == "random":
        return RandomBot(seed)
    if level == "beginner":
        return BeginnerBot()
    make = partial(_network_bot, level, seed, budget, tablemates)
    return make() if wait else WarmingBot(make)


def _network_bot(level: str, seed: int | None, samples: int, tablemates: Tablemates | None) -> Bot:
    from euchre.bots.casual import CasualBot
    from euchre.bots.expert import ExpertBot
    from euchre.bots.strong import StrongBot

    if level == "casual":
        return CasualBot(seed)
    return StrongBot() if level == "strong" else ExpertBot(seed, samples, tablemates)

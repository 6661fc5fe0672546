"""`euchre bot`"""

import sys

from euchre import bots
from euchre.bots.protocol import answer_lines
from euchre.cli.display.output import print_json
from euchre.cli.framework.options import Level, Samples, Seed
from euchre.language import N_, Translator

HELP = N_("Answer positions as a bot, one line of JSON for each.")


def command(
    t: Translator, level: Level = bots.DEFAULT_LEVEL, seed: Seed = None, samples: Samples = None
) -> None:
    bot = bots.load(level, seed=seed, samples=samples)
    for answer in answer_lines(bot, sys.stdin.buffer, t):
        print_json(answer)

"""`euchre bot`"""

import sys

from euchre import bots
from euchre.bots.protocol import answer_lines
from euchre.cli.display.output import print_json
from euchre.cli.framework.options import Level, Opponents, Partner, Samples, Seed
from euchre.engine.styles.tablemates import TYPICAL
from euchre.language import N_, Translator

HELP = N_("Answer positions as a bot, one line of JSON for each.")


def command(
    t: Translator,
    level: Level = bots.DEFAULT_LEVEL,
    seed: Seed = None,
    samples: Samples = None,
    partner: Partner = TYPICAL,
    opponents: Opponents = TYPICAL,
) -> None:
    tablemates = bots.Tablemates.of_a_bot(partner, opponents)
    bot = bots.load(level, seed=seed, samples=samples, tablemates=tablemates)
    for answer in answer_lines(bot, sys.stdin.buffer, t):
        print_json(answer)

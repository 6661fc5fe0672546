"""Euchre as a PettingZoo environment (extra `rl`); see docs/programmers/writing-a-bot.md."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError("The environment needs PettingZoo: pip install pettingzoo")

from euchre.lab.encoding import actions, observe
from euchre.lab.pettingzoo.environment import env

__all__ = ["actions", "env", "observe"]

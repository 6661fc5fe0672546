"""The turn-by-turn (AEC) environment."""

import operator
import random
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from euchre import bots
from euchre.bots.levels import check_level
from euchre.lab.arena.boards import is_endless
from euchre.lab.encoding import Array, actions, encode, numbers, rules_named, upper_limits
from euchre.lab.pettingzoo.ordering import OrderEnforcing
from euchre.rules import Action, Game, Rules, Seat, Team, View, describe_trump, sort_hand

_OPTIONS = ("dealer", "score", "deck")
_SEAT_OF = {f"player_{seat:d}": seat for seat in Seat}
_AGENT_AT = {seat: agent for agent, seat in _SEAT_OF.items()}


def env(
    rules: Rules | str = "standard",
    *,
    whole_game: bool = False,
    render_mode: str | None = None,
    opponent: str | None = None,
) -> AECEnv:
    """An environment for these rules, or a preset's, in which an episode is one deal or a game.

    At its end each player gets its team's net points for the deal, or 1, 0 or -1 for the game.
    With a level as `opponent`, that plays East and West, and the agents are North and South.
    """
    return OrderEnforcing(EuchreEnv(rules_named(rules), whole_game, render_mode, opponent))


class EuchreEnv(AECEnv):  # type: ignore[misc]  # PettingZoo does not ship its types
    metadata: ClassVar[dict[str, Any]] = {
        "name": "euchre_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    game: Game
    """The whole truth, hidden cards included."""

    def __init__(
        self, rules: Rules, whole_game: bool, render_mode: str | None, opponent: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"The render mode must be 'ansi' or 'human', not {render_mode!r}.")
        self.render_mode = render_mode
        self._rules, self._whole_game = rules, whole_game
        self._random = random.Random()
        self._level = None if opponent is None else check_level(opponent)
        self._opponent: bots.Bot | None = None
        seats = Team.NORTH_SOUTH.seats if self._level else Seat
        self.possible_agents = [_AGENT_AT[seat] for seat in seats]
        self._actions, self._numbers = actions(rules), numbers(rules)
        count = len(self._actions)
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(count) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, upper_limits(), dtype=np.int8),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this episode and the following ones. Options: `dealer`, `score`, `deck`."""
        if seed is not None:
            self._random.seed(operator.index(seed))
        start = {key: value for key, value in (options or {}).items() if key in _OPTIONS}
        self.game = Game.start(self._rules, seed=self._random.getrandbits(64), **start)
        if self._level:
            # The game's own seed gives away its cards, so the bot gets another.
            self._opponent = bots.load(self._level, seed=self._random.getrandbits(64))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def view(self, agent: str) -> View:
        """What the agent knows, as a bot is given it."""
        return self.game.view(_SEAT_OF[agent])

    def observe(self, agent: str) -> dict[str, Array]:
        return encode(self.game.view(_SEAT_OF[agent]), self._numbers)

    def step(self, action: int | None) -> None:
        """Take an action. An illegal one raises a `ValueError`, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game = self.game.after(_checked(action, self._actions))
        self._go_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        deal = self.game.deal
        trump = "not made" if deal.maker is None else describe_trump(deal.trump)
        lines = [
            "Score {}-{}.".format(*self.game.score)
            + f" Dealer {deal.dealer.describe()}, upcard {deal.upcard}, trump {trump}.",
            *(
                f"{seat.describe():<6}{' '.join(map(str, sort_hand(deal.hands[seat], deal.trump)))}"
                for seat in Seat
            ),
            ", ".join(str(move.action) for move in deal.history),
        ]
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _go_on(self) -> None:
        """Deal, and let the opponent move, until it is an agent's turn or the episode is over."""
        while True:
            game = self.game
            if (turn := game.turn) is None:
                if self._ends_episode(game):
                    return
                self.game = game.next_deal()
            elif self._opponent and turn.team is Team.EAST_WEST:
                self.game = game.after(self._opponent.choose(game.view(turn)))
            else:
                self.agent_selection = _AGENT_AT[turn]
                return

    def _ends_episode(self, game: Game) -> bool:
        if game.is_over if self._whole_game else game.deals_played:
            self.rewards = {agent: self._reward(_SEAT_OF[agent]) for agent in self.agents}
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            return True
        self.truncations = dict.fromkeys(self.agents, is_endless(game))
        return is_endless(game)

    def _reward(self, seat: Seat) -> int:
        if self._whole_game:
            return 0 if self.game.winner is None else 1 if self.game.winner is seat.team else -1
        assert self.game.deal.outcome is not None
        points = self.game.deal.outcome.points
        return points[seat.team] - points[seat.team.other]


def _checked(number: Any, choices: Sequence[Action]) -> Action:
    try:
        if number >= 0:
            return choices[operator.index(number)]
    except (TypeError, IndexError):
        pass
    raise ValueError(f"An action is a whole number from 0 to {len(choices) - 1}, not {number!r}.")

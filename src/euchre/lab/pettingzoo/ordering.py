"""PettingZoo's check that `reset` comes first, without its cost at every turn."""

from operator import attrgetter
from typing import Any

from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]


class OrderEnforcing(OrderEnforcingWrapper):  # type: ignore[misc]  # PettingZoo ships no types
    # The base class reaches these through a failed look-up and two `__getattr__`s. Before `reset`
    # the environment lacks them, so they still fall through to its error.
    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def step(self, action: Any) -> None:
        if self._has_reset and self.env.agents:
            self._has_updated = True
            self.env.step(action)
        else:
            super().step(action)

    def __str__(self) -> str:
        return str(self.env)

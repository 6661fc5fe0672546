"""Shuffles that the players can check. docs/players/fairness.md describes the scheme."""

import hashlib
import secrets
from dataclasses import dataclass
from functools import cached_property

from euchre.rules import Card, Rules, Seat, shuffle


@dataclass(frozen=True)
class Shuffle:
    """The server's secret for one deal, and what the players' browsers have added to it."""

    secret: str
    #: In the order of the seats, so that the server has no order to choose.
    randomness: tuple[str, ...] = ()
    #: The seat that each value came from.
    seats: tuple[int, ...] = ()

    @cached_property
    def commitment(self) -> str:
        """Safe to show at once: it binds the server to the secret without giving it away."""
        return _sha256(self.secret)

    @property
    def seed(self) -> str:
        return ":".join((self.secret, *self.randomness))

    def first_dealer(self, rules: Rules) -> Seat:
        return rules.seats[int(_sha256(f"{self.seed}:dealer"), 16) % len(rules.seats)]

    def deck(self, rules: Rules) -> tuple[Card, ...]:
        return shuffle(rules, self.seed)

    def check_command(self, rules: Rules) -> str:
        """A shell line that prints the commitment and the hands, using none of our code."""
        words = " ".join(map(str, rules.deck))
        return (
            f"printf %s {self.secret} | sha256sum; "
            f'for card in {words}; do echo "$(printf %s {self.seed}:$card | sha256sum) $card"; '
            "done | LC_ALL=C sort | awk '{print $NF}' | "
            f"xargs -n {rules.hand_size}"
        )


def new_secret() -> str:
    """128 fresh bits from the operating system, unrelated to any other secret or seed."""
    return secrets.token_hex(16)


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode("ascii")).hexdigest()

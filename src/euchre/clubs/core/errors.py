"""The refusals that any kind of club may give."""

from euchre.language import N_
from euchre.tables.errors import RefusedError


class NoSuchClubError(RefusedError):
    def __init__(self) -> None:
        super().__init__(
            "missing", N_("There is nothing at this link. It may be cut short, or out of date.")
        )


class UnreadableClubError(RefusedError):
    def __init__(self) -> None:
        super().__init__(
            "newer", N_("This was saved by a newer release of Best Bower, or has been damaged.")
        )

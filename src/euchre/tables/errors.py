"""What can go wrong at a table, as sentences that can be translated later."""

from euchre.language import N_, EuchreError


class SetupError(EuchreError):
    """The server cannot start as it was asked to."""

    def __init__(self, template: str, /, **fields: object) -> None:
        super().__init__("setup", template, **fields)


class RefusedError(EuchreError):
    """A visitor's request was turned down."""


class NoSuchTableError(RefusedError):
    def __init__(self) -> None:
        super().__init__(
            "missing", N_("There is no such table. The link may be cut short, or have expired.")
        )


class RemovedError(RefusedError):
    def __init__(self) -> None:
        super().__init__(
            "forbidden", N_("The host has removed you. Only they can let you back in.")
        )


class UnreadableLogError(RefusedError):
    """What is stored of one table cannot be read. Nothing else is affected."""

    @classmethod
    def damaged(cls) -> "UnreadableLogError":
        return cls(
            "damaged",
            N_("What is stored of this table is damaged. Your other games are not affected."),
        )

    @classmethod
    def newer(cls) -> "UnreadableLogError":
        return cls("newer", N_("This table belongs to a newer release of Best Bower."))


class UnavailableError(RefusedError):
    """The database did not answer. `cause` is for the server's log."""

    def __init__(self, cause: str, *, is_full: bool = False) -> None:
        super().__init__(
            "unavailable",
            N_("The server’s disk is full, so nothing can be saved until its owner makes room.")
            if is_full
            else N_("The server cannot reach its database. Please try again."),
        )
        self.cause = cause

"""Where a principle is taught, and where it is drilled."""


def lesson_url(principle_id: str) -> str | None:
    """None if no lesson teaches it."""
    return None


def drill_url(principle_id: str) -> str | None:
    """None if the bank has no puzzles for it."""
    return None

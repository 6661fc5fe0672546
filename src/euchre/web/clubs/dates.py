"""Stored times as ISO text, in UTC. A page's script turns them into the visitor's own."""

from datetime import UTC, datetime


def day_of(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).date().isoformat()


def moment_of(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")

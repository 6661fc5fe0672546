"""What the seats are called."""

from collections.abc import Sequence

from euchre.language import N_, Translator
from euchre.rules import Seat

_BOT_NAMES = (N_("Robin"), N_("Jay"), N_("Wren"), N_("Finch"))


def seat_names(chosen: Sequence[str | None], translator: Translator) -> list[str]:
    """From the names that people chose, by seat: None for a bot, and empty for no name."""
    return [
        translator(_BOT_NAMES[seat]) if name is None else name or seat.describe(translator)
        for seat, name in zip(Seat, chosen, strict=True)
    ]

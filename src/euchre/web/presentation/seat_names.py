"""What the seats are called."""

from collections.abc import Sequence

from euchre.language import N_, Translator
from euchre.rules import FORMS

_BOT_NAMES = (N_("Robin"), N_("Jay"), N_("Wren"), N_("Finch"), N_("Lark"), N_("Swift"))
_SEATS = {len(form.seats): form.seats for form in FORMS.values()}


def seat_names(chosen: Sequence[str | None], translator: Translator) -> list[str]:
    """From the names that people chose, by seat: None for a bot, and empty for no name."""
    taken = {name.casefold() for name in chosen if name}

    def bot_name(seat: int) -> str:
        name = translator(_BOT_NAMES[seat])
        return translator("{name} (bot)", name=name) if name.casefold() in taken else name

    return [
        bot_name(seat) if name is None else name or seat.describe(translator)
        for seat, name in zip(_SEATS[len(chosen)], chosen, strict=True)
    ]

"""Each team's chance of winning the game, before a deal and after it."""

from euchre.engine.chances import win_chances
from euchre.rules import Outcome, View


def chances_before(view: View) -> tuple[float, ...]:
    """By team, when the cards of this deal had not been dealt yet."""
    return win_chances(view.standing_before, view.dealer)


def chances_after(view: View, outcome: Outcome | None) -> tuple[float, ...]:
    """By team. A deal without a result changes nothing, and nor does one after the game's end."""
    before = view.standing_before
    after = before.after(outcome)
    if before.is_over or after == before:
        return chances_before(view)
    return win_chances(after, view.dealer.left)

"""What `expert` makes of the other players from their finished deals."""

import functools
from collections.abc import Iterable

from euchre.bots.finished import Finished
from euchre.engine.styles.choices import choices_in
from euchre.engine.styles.impression import Impression
from euchre.engine.styles.learning import updated
from euchre.engine.styles.tablemates import Tablemates


def learnt_from(finished: Finished, seat: int, impression: Impression) -> Impression:
    """The impression of that seat's player after one more deal. Only four-handed ones tell."""
    if not finished.deal.rules.is_four_handed:
        return impression
    return updated(impression, choices_in(finished.deal.decisions(seat, score=finished.score)))


# A bot is shown the same deals again at each turn, with one more now and then.
_remembered = functools.lru_cache(maxsize=2048)(learnt_from)


def tablemates_after(deals: Iterable[Finished], seat: int, before: Tablemates) -> Tablemates:
    for finished in deals:
        before = Tablemates._make(
            _remembered(finished, (seat + step) % 4, impression)
            for step, impression in enumerate(before, 1)
        )
    return before

"""Sorts the deck into the cards whose place a seat knows and the cards that it must guess."""

from euchre.engine.beliefs.likelihood import DEALER_DISCARD, KITTY, MAKER_DISCARD, PLACES
from euchre.engine.beliefs.sampler import Evidence
from euchre.engine.core.cards import CARDS, NO_CARD
from euchre.engine.core.from_rules import card_set
from euchre.engine.core.stakes import Floats
from euchre.engine.core.state import DISCARD
from euchre.engine.styles.family import styles_around
from euchre.engine.styles.tablemates import Tablemates
from euchre.engine.views import retell
from euchre.rules import ActionKind, Card, UpcardFate, View


def evidence_from(
    view: View,
    worth: Floats,
    going_under: tuple[Card, ...] = (),
    tablemates: Tablemates | None = None,
) -> Evidence:
    """What the seat knows, or would know on swapping `going_under` for cards yet unseen."""
    assert view.seat is not None
    story, turns = retell(view, worth)
    story["observer"] = view.seat
    turns["buried"] |= card_set(going_under)
    now = turns[story["length"]]

    sizes = [*view.hand_sizes, *[0] * (PLACES - len(view.hand_sizes))]
    known = [0] * PLACES
    known[view.seat] = card_set(view.hand) & ~card_set(going_under)
    gift_given = False
    for _, action in view.history:
        gift_given |= action.kind is ActionKind.GIVE
        if action.kind is ActionKind.DISCARD:
            place = MAKER_DISCARD if gift_given else DEALER_DISCARD
            sizes[place], known[place] = 1, card_set(action.cards)

    placed = int(now["played"] | now["buried"]) | sum(known)
    upcard = 1 << view.upcard.index if view.rules.has_upcard else 0
    if now["phase"] == DISCARD and view.upcard_fate is not UpcardFate.PICKED_UP:
        # After a blind call, only offers stand between the dealer and the joker.
        known[view.dealer], sizes[view.dealer] = known[view.dealer] | upcard, sizes[view.dealer] + 1
    if view.upcard_fate is not UpcardFate.PICKED_UP:
        placed |= upcard
    elif not (placed & upcard or gift_given or view.rules.dealer_may_discard_upcard):
        known[view.dealer] |= upcard
        placed |= upcard

    loose = [card for card in range(CARDS) if (int(now["deck"]) & ~placed) >> card & 1]
    homes = [
        place for place in range(KITTY) for _ in range(sizes[place] - known[place].bit_count())
    ]
    homes += [KITTY] * (len(loose) - len(homes))
    gift = NO_CARD if view.gift is None else view.gift.index
    gift_is_loose, styles = gift_given and view.gift is None, styles_around(view, tablemates)
    return Evidence(story, turns, known, loose, homes, gift, gift_is_loose, styles)

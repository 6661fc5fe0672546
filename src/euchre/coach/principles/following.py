"""Principles for whether to take a trick, and with what."""

from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.coach.principles.turns import Turn
from euchre.language import N_

FOLLOWING = Chapter[Turn]()


@FOLLOWING.principle(
    "trust-partner",
    Theme.FOLLOWING,
    N_("Do not trump partner's winner"),
    N_("When partner is winning with the best card of the suit, keep your trumps and play low."),
)
def _trust_partner(turn: Turn) -> Split | None:
    card = turn.view.trick.winning_card
    if not card or not turn.partner_is_winning or (turn.behind and not turn.is_boss(card)):
        return None
    fact = N_("Partner is winning the trick with {card}, so {other} can be saved.")
    return turn.split(turn.but(*turn.takers), turn.takers, fact, card=card)


@FOLLOWING.principle(
    "second-hand-low",
    Theme.FOLLOWING,
    N_("Second hand low"),
    N_(
        "Second to a trick, keep a high card that may be beaten. Partner plays last, and may "
        "win it cheaply."
    ),
)
def _second_hand_low(turn: Turn) -> Split | None:
    if len(turn.view.trick) != 1 or len(turn.still_to_play) != 2 or not turn.follows_suit:
        return None
    unsure = [card for card in turn.takers if not turn.is_boss(card) and card != turn.playable[0]]
    fact = N_("Partner plays last to this trick, and {other} may be beaten before that.")
    return turn.split(turn.playable[:1], unsure, fact)


@FOLLOWING.principle(
    "cheapest-winner",
    Theme.FOLLOWING,
    N_("Win as cheaply as possible"),
    N_("When no opponent plays after you, take the trick with the lowest card that wins it."),
)
def _cheapest_winner(turn: Turn) -> Split | None:
    if turn.behind or turn.partner_is_winning:
        return None
    fact = N_("{best} is enough to win the trick, and saves {other}.")
    return turn.split(turn.takers[:1], turn.takers[1:], fact)


@FOLLOWING.principle(
    "trump-in",
    Theme.FOLLOWING,
    N_("Trump in while you can"),
    N_("A small trump wins a trick only by trumping. Use it before the makers draw it."),
)
def _trump_in(turn: Turn) -> Split | None:
    if turn.follows_suit or turn.partner_is_winning:
        return None
    fact = N_("An opponent is winning with {card}, and {best} trumps it.")
    return turn.split(turn.takers, turn.side, fact, card=turn.view.trick.winning_card)

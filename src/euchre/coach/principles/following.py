"""Principles for whether to take a trick, and with what."""

from euchre.coach.principles.principle import Chapter, Split, Theme
from euchre.coach.principles.turns import Turn
from euchre.language import N_

FOLLOWING = Chapter[Turn]()


@FOLLOWING.principle(
    "trust-partner",
    Theme.FOLLOWING,
    N_("Do not take partner's trick"),
    N_(
        "When partner is winning with a high card, or no opponent plays after you, play low and "
        "keep your own winner for another trick."
    ),
)
def _trust_partner(turn: Turn) -> Split | None:
    card = turn.view.trick.winning_card
    if not card or not turn.partner_is_winning:
        return None
    if turn.behind and len(turn.higher_out(card)) > 1:
        return None
    fact = N_("Partner is winning the trick with {card}, so {other} can be saved.")
    return turn.split(turn.but(*turn.takers), turn.takers, fact, card=card)


@FOLLOWING.principle(
    "second-hand-low",
    Theme.FOLLOWING,
    N_("Second hand low"),
    N_(
        "When a low card is led on your right, partner plays last and may win it cheaply. Do not "
        "spend your best trump, or on defence a high card that may be beaten."
    ),
)
def _second_hand_low(turn: Turn) -> Split | None:
    led = turn.view.trick.cards[0]
    if not turn.partner_plays_last or not turn.takers or turn.is_boss(led):
        return None
    if len(turn.trumps) > 2 or len(turn.trumps_out) < 2 or not turn.holds_a_loser:
        return None
    if turn.follows_suit:
        is_too_dear = not turn.is_making and turn.is_trump(led) and not turn.is_boss(turn.trumps[0])
    else:
        is_too_dear = turn.is_natural_trick(turn.takers[0])
        is_too_dear &= not any(turn.has_shown_out(seat, led) for seat in turn.allies)
        is_second_round = any(trick.led_suit is led.suit for trick in turn.view.tricks)
        may_wait = len(turn.trumps) > 1 or turn.view.maker not in turn.behind
        is_too_dear |= is_second_round and may_wait and not turn.is_making
    is_boss_ruff = not turn.follows_suit and turn.is_boss(turn.takers[0])
    is_boss_ruff &= len(turn.in_suit_of(led, turn.out)) > 2
    if not is_boss_ruff and (not is_too_dear or len(turn.trumps) >= len(turn.trumps_out)):
        return None
    cheap = turn.but(*turn.takers) or turn.takers[:1]
    fact = N_("Partner plays last and may beat {card}, so {other} can wait for a later trick.")
    return turn.split(cheap, turn.but(*cheap), fact, card=led)


@FOLLOWING.principle(
    "save-a-sure-trump",
    Theme.FOLLOWING,
    N_("Do not trump with a sure trick"),
    N_(
        "A trump that will win a trick anyway gains nothing by trumping. If partner is still to "
        "play, throw a loser: it may give your side two tricks for one."
    ),
)
def _save_a_sure_trump(turn: Turn) -> Split | None:
    if turn.follows_suit or not turn.takers or not turn.partner_plays_last:
        return None
    led = turn.view.trick.cards[0]
    if turn.is_boss(led) or not turn.is_boss(turn.trumps[0]) or not turn.side_losers:
        return None
    if len(turn.trumps) > 2 or not turn.is_natural_trick(turn.takers[0]):
        return None
    is_needed_later = len(turn.trumps) == 1 and turn.tricks_lacking[0] > 1 and not turn.is_making
    is_needed_later &= turn.partner_may_trump
    is_dear = len(turn.higher_out(turn.takers[0])) < 2 and len(turn.trumps_out) > 1
    is_dear |= turn.is_boss(turn.takers[0]) and len(turn.higher_out(led)) > 1
    if not (is_needed_later or is_dear):
        return None
    fact = N_("Partner plays last and may beat {card}, so {other} can wait for a later trick.")
    return turn.split(turn.side, turn.takers, fact, card=led)


@FOLLOWING.principle(
    "save-the-right",
    Theme.FOLLOWING,
    N_("Do not trump with a lone top trump"),
    N_(
        "While many trumps are out, the best of them is worth more than a ruff: it can capture a "
        "high one later. If it is your only trump and partner plays last, throw a side card."
    ),
)
def _save_the_right(turn: Turn) -> Split | None:
    if turn.follows_suit or not turn.partner_plays_last or len(turn.trumps_out) < 3:
        return None
    if len(turn.trumps) != 1 or not turn.is_boss(turn.trumps[0]):
        return None
    if turn.view.maker in turn.behind or not turn.side_losers:
        return None
    fact = N_("{other} is a sure trick later too, and partner is still to play.")
    return turn.split(turn.side, turn.takers, fact)


@FOLLOWING.principle(
    "third-hand-high",
    Theme.FOLLOWING,
    N_("Third hand high"),
    N_(
        "When partner's card may be beaten and an opponent plays last, play high or trump. Do not "
        "let the last seat win cheaply."
    ),
)
def _third_hand_high(turn: Turn) -> Split | None:
    card = turn.view.trick.winning_card
    if not card or not turn.behind or turn.partner_plays_last or not turn.takers:
        return None
    if turn.partner_is_winning and turn.is_boss(card):
        return None
    high = turn.top_takers if turn.follows_suit else turn.takers
    fact = N_("{seat} plays last, and has a harder time beating {best} than {card}.")
    return turn.split(high, turn.but(*high), fact, seat=turn.behind[0], card=card)


@FOLLOWING.principle(
    "trump-high",
    Theme.FOLLOWING,
    N_("Do not send a boy"),
    N_(
        "When an opponent behind you may beat a small card, use one that is high enough: the top "
        "of your suit, or a big trump if the maker may trump over you."
    ),
)
def _trump_high(turn: Turn) -> Split | None:
    led = turn.view.trick.cards[0]
    if not turn.behind or turn.is_trump(led) or (turn.trumps and turn.is_boss(turn.trumps[0])):
        return None
    if any(turn.has_shown_out(seat, led) for seat in turn.allies):
        return None
    is_void = any(turn.has_shown_out(seat, led) for seat in turn.behind)
    is_at_risk = is_void or (turn.view.maker in turn.behind and not turn.has_bower)
    is_at_risk |= turn.tricks_lacking[1] == 1
    is_at_risk |= len(turn.in_suit_of(led, turn.out)) < 2 and not turn.partner_plays_last
    if not (is_at_risk or (turn.follows_suit and turn.side_cards_left)):
        return None
    lower = [card for card in turn.takers if card not in turn.top_takers]
    fact = N_("{seat} is still to play, and has a harder time beating {best} than {other}.")
    return turn.split(turn.top_takers, lower, fact, seat=turn.behind[0])


@FOLLOWING.principle(
    "cheapest-winner",
    Theme.FOLLOWING,
    N_("Win as cheaply as possible"),
    N_(
        "When no opponent plays after you, or you are trumping, take the trick with the lowest "
        "card that does it."
    ),
)
def _cheapest_winner(turn: Turn) -> Split | None:
    if turn.behind and turn.follows_suit and not turn.is_trump(turn.playable[0]):
        return None
    lower = [card for card in turn.takers if card not in turn.top_takers]
    fact = N_("{best} is enough to take over the trick, and saves {other}.")
    return turn.split(lower, turn.top_takers, fact)


@FOLLOWING.principle(
    "trump-in",
    Theme.FOLLOWING,
    N_("Trump in while you can"),
    N_("A small trump wins a trick only by trumping. Use it before it is drawn."),
)
def _trump_in(turn: Turn) -> Split | None:
    if turn.follows_suit or turn.partner_is_winning:
        return None
    fact = N_("An opponent is winning with {card}, and {best} trumps it.")
    return turn.split(turn.takers, turn.side, fact, card=turn.view.trick.winning_card)


@FOLLOWING.principle(
    "take-the-trick",
    Theme.FOLLOWING,
    N_("Take the trick while it is there"),
    N_("With five tricks in a deal, a suit seldom goes round twice. Do not hold back a winner."),
)
def _take_the_trick(turn: Turn) -> Split | None:
    if not turn.follows_suit or turn.partner_is_winning:
        return None
    fact = N_("{best} beats {card}, and {other} does not.")
    return turn.split(turn.takers, turn.but(*turn.takers), fact, card=turn.view.trick.winning_card)


@FOLLOWING.principle(
    "take-the-lead",
    Theme.FOLLOWING,
    N_("Trump rather than throw a winner"),
    N_(
        "When your side has called and all your cards are winners, trump even partner's trick. "
        "You lose nothing, and get the lead to draw trumps."
    ),
)
def _take_the_lead(turn: Turn) -> Split | None:
    if turn.follows_suit or not turn.is_making or turn.side_losers or len(turn.trumps) < 2:
        return None
    fact = N_("The hand has no loser to throw, and {best} keeps {other} and takes the lead.")
    return turn.split(turn.takers, turn.side, fact)

"""The running account of a game, told from views so that it gives nothing away."""

from collections.abc import Iterator

from rich.text import Text

from euchre.cli.display.cards import sentence_text
from euchre.language import Translator
from euchre.rules import ActionKind, Game, Phase, Rules, Seat, UpcardFate, View, sort_hand
from euchre.rules.scoring import sole_leader


def deal_so_far(game: Game, viewer: Seat | None, t: Translator) -> Iterator[Text]:
    """The deal on the table from its start, as `viewer` saw it, or a spectator for None."""
    deal = game.deal
    if deal.upcard is None:
        yield Text(t("{seat} deals all the cards.", seat=deal.dealer))
    else:
        dealt = t("{seat} deals and turns up {card}.", seat=deal.dealer, card=deal.upcard)
        yield sentence_text(dealt)
    for length in range(1, len(deal.history) + 1):
        yield from last_move(deal.truncated(length).view(viewer), t)


def last_move(view: View, t: Translator) -> Iterator[Text]:
    """The move that led to `view`, and what came of it."""
    for sentence in _move(view, t):
        yield sentence_text(sentence)
    if view.tricks and not view.trick.cards:
        trick = view.tricks[-1]
        taken = t("{seat} takes the trick with {card}.", seat=trick.winner, card=trick.winning_card)
        yield sentence_text(taken, "bold")
    if view.outcome is not None:
        yield Text(f"{view.outcome.describe(t)}.", "bold yellow")


def by_team(numbers: tuple[int, ...], rules: Rules, t: Translator) -> str:
    return ", ".join(f"{team.describe(t)} {numbers[team]}" for team in rules.teams)


def seating(seat: Seat, t: Translator) -> str:
    """Who the one person at the keyboard is, and plays with."""
    match seat.partners:
        case (one,):
            return t("You are {seat}, and {other} is your partner.", seat=seat, other=one)
        case (one, two):
            return t(
                "You are {seat}, and {one} and {two} are your partners.",
                seat=seat,
                one=one,
                two=two,
            )
        case _:
            return t("You are {seat}, and play for yourself.", seat=seat)


def game_over(game: Game, t: Translator) -> Iterator[str]:
    """The result, after the reason for it if the score alone does not show the winner."""
    winner, rules = game.winner, game.rules
    if winner is not None and winner != sole_leader(game.score):
        if rules.has_upcard:
            yield t("Two are level, so the first after the maker wins.")
        else:
            yield t("Both teams reached the target, so the makers win.")
    first = winner or rules.teams[0]
    points = [game.score[team] for team in (first, *first.others)]
    points = sorted(points, reverse=True) if len(points) > 2 else points
    score = (" / " if min(points) < 0 else "-").join(map(str, points))
    if winner is None:
        yield t("Game over: a draw, {score}.", score=score)
    elif len(winner.seats) == 1:
        yield t("Game over: {team} wins {score}.", team=winner, score=score)
    else:
        yield t("Game over: {team} win {score}.", team=winner, score=score)


def _move(view: View, t: Translator) -> Iterator[str]:
    seat, action = view.history[-1]
    card, upcard, trump = action.card, view.upcard, view.trump
    match action.kind:
        case ActionKind.PASS if seat == view.dealer and view.phase is Phase.SECOND_ROUND:
            yield t("{seat} passes and turns {card} down.", seat=seat, card=upcard)
        case ActionKind.PASS:
            yield t("{seat} passes.", seat=seat)
        case ActionKind.ORDER if seat == view.dealer:
            yield t("{seat} picks up {card}: {suit} are trump.", seat=seat, card=upcard, suit=trump)
        case ActionKind.ORDER:
            yield t(
                "{seat} orders up {card}: {suit} are trump.", seat=seat, card=upcard, suit=trump
            )
        case ActionKind.BID if action.alone:
            yield t("{seat} bids all six tricks.", seat=seat)
        case ActionKind.BID:
            yield t("{seat} bids {tricks}.", seat=seat, tricks=action.tricks)
        case ActionKind.CALL if action.low:
            yield t("{seat} calls low: no trump, and the lowest card wins.", seat=seat)
        case ActionKind.CALL if trump is None:
            yield t("{seat} calls no trump.", seat=seat)
        case ActionKind.CALL:
            yield t("{seat} calls {suit} as trump.", seat=seat, suit=trump)
        case ActionKind.DISCARD if card:
            yield t("{seat} discards {card}.", seat=seat, card=card)
        case ActionKind.DISCARD:
            yield t("{seat} discards a card.", seat=seat)
        case ActionKind.GIVE if view.gift:
            yield t("{seat} gives {card} to {other}.", seat=seat, card=view.gift, other=view.maker)
        case ActionKind.GIVE:
            yield t("{seat} gives a card to {other}.", seat=seat, other=view.maker)
        case ActionKind.REDEAL:
            yield t("{seat} shows {cards}.", seat=seat, cards=sort_hand(view.redeal_hand))
        case ActionKind.GO_UNDER:
            yield t("{seat} swaps {cards} for cards from the kitty.", seat=seat, cards=action.cards)
        case ActionKind.DEFEND_ALONE:
            yield t("{seat} defends alone, so {other} sits out.", seat=seat, other=seat.partner)
        case ActionKind.PLAY if len(view.trick) == 1:
            yield "  " + t("{seat} leads {card}.", seat=seat, card=card)
        case ActionKind.PLAY:
            yield "  " + t("{seat} plays {card}.", seat=seat, card=card)
    if action.alone:
        yield _goes_alone(seat, t)
        if view.upcard_fate is UpcardFate.LEFT_IN_KITTY:
            yield t("A dealer who sits out does not pick up {card}.", card=upcard)


def _goes_alone(seat: Seat, t: Translator) -> str:
    one, *more = seat.partners
    if more:
        return t("{seat} goes alone, so {one} and {two} sit out.", seat=seat, one=one, two=more[0])
    return t("{seat} goes alone, so {other} sits out.", seat=seat, other=one)

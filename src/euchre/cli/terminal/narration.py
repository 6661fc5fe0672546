"""The running account of a game, told from views so that it gives nothing away."""

from collections.abc import Iterator

from rich.text import Text

from euchre.cli.display.cards import sentence_text
from euchre.language import Translator
from euchre.rules import ActionKind, Game, Phase, Seat, Team, UpcardFate, View, sort_hand


def deal_so_far(game: Game, viewer: Seat | None, t: Translator) -> Iterator[Text]:
    """The deal on the table from its start, as `viewer` saw it, or a spectator for None."""
    deal = game.deal
    yield sentence_text(t("{seat} deals and turns up {card}.", seat=deal.dealer, card=deal.upcard))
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


def by_team(numbers: tuple[int, ...], t: Translator) -> str:
    return ", ".join(f"{team.describe(t)} {numbers[team]}" for team in Team)


def game_over(game: Game, t: Translator) -> str:
    high, low = sorted(game.score, reverse=True)
    if game.winner is None:
        return t("Game over: a draw, {high}-{low}.", high=high, low=low)
    return t("Game over: {team} win {high}-{low}.", team=game.winner, high=high, low=low)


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
        yield t("{seat} goes alone, so {other} sits out.", seat=seat, other=seat.partner)
        if view.upcard_fate is UpcardFate.LEFT_IN_KITTY:
            yield t("A dealer who sits out does not pick up {card}.", card=upcard)

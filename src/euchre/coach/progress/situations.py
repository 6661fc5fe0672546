"""Which habit an error is a case of, from how the action that was taken differs from the best."""

from euchre.coach.decision.notes import Note
from euchre.coach.progress.habits import Habit
from euchre.rules import Action, ActionKind, Card, Phase, View

# These say only that the choice was wrong, so a principle says more.
_VAGUE = (Habit.LEADS_WRONG_TRUMP, Habit.LEADS_WRONG_SIDE_CARD, Habit.THROWS_WRONG_CARD)


def habit_behind(note: Note, principle: str | None) -> str:
    """A `Habit`, or the id of a principle that was gone against."""
    if principle == "donate":
        return Habit.MISSES_DONATIONS.value
    habit = situation(note.view, note.played, note.best)
    return principle if principle and habit in _VAGUE else habit.value


def situation(view: View, played: Action, best: Action) -> Habit:
    match view.phase:
        case Phase.PLAY:
            choose = _following if view.trick.cards else _leading
            return choose(view, played.cards[0], best.cards[0])
        case Phase.DISCARD | Phase.GIVE:
            return Habit.WRONG_DISCARD
        case Phase.REDEAL | Phase.GO_UNDER:
            return Habit.MISJUDGES_OFFERS
        case Phase.DEFEND_ALONE:
            is_rash = played.kind is ActionKind.DEFEND_ALONE
            return Habit.RASH_LONE_DEFENCE if is_rash else Habit.MISSES_LONE_DEFENCE
        case Phase.BLIND_ALONE:
            return Habit.RASH_LONERS if played.alone else Habit.MISSES_LONERS
        case Phase.AUCTION:
            return Habit.OVERBIDS if _height(played) > _height(best) else Habit.UNDERBIDS
    return _calling(view, played, best)


def _height(bid: Action) -> tuple[bool, int]:
    return bid.alone, bid.tricks or 0


def _calling(view: View, played: Action, best: Action) -> Habit:
    assert view.seat is not None
    passed, should_pass = (each.kind is ActionKind.PASS for each in (played, best))
    is_late = view.phase is Phase.SECOND_ROUND
    if is_late and best.suit is view.upcard_suit.same_colour and played.suit is not best.suit:
        return Habit.MISSES_NEXT
    if not (passed or should_pass):
        if (played.suit, played.low) != (best.suit, best.low):
            return Habit.WRONG_SUIT
        return Habit.RASH_LONERS if played.alone else Habit.MISSES_LONERS
    if is_late:
        return Habit.LATE_PASSES if passed else Habit.LATE_OVERBIDS
    if view.seat is view.dealer:
        return Habit.DEALER_PASSES if passed else Habit.DEALER_OVERBIDS
    if view.seat.team is view.dealer.team:
        return Habit.PARTNER_PASSES if passed else Habit.PARTNER_OVERBIDS
    return Habit.OPPONENT_PASSES if passed else Habit.OPPONENT_OVERBIDS


def _leading(view: View, played: Card, best: Card) -> Habit:
    assert view.seat is not None
    assert view.maker is not None
    led_trump, should = played.is_trump(view.trump), best.is_trump(view.trump)
    if led_trump == should:
        return Habit.LEADS_WRONG_TRUMP if led_trump else Habit.LEADS_WRONG_SIDE_CARD
    if view.seat.team is view.maker.team:
        return Habit.MAKERS_LEAD_TRUMP if led_trump else Habit.MAKERS_HOLD_TRUMP
    return Habit.DEFENCE_LEADS_TRUMP if led_trump else Habit.DEFENCE_HOLDS_TRUMP


def _following(view: View, played: Card, best: Card) -> Habit:
    assert view.seat is not None
    trick, trump = view.trick, view.trump
    won, should = trick.would_win(played, trump), trick.would_win(best, trump)
    if won and should:
        is_higher = trick.after(view.seat, best, trump).would_win(played, trump)
        return Habit.WINS_TOO_HIGH if is_higher else Habit.WINS_TOO_LOW
    if not (won or should):
        return Habit.THROWS_WRONG_CARD
    if trick.winner in view.allies(view.seat):
        return Habit.OVERTAKES_PARTNER if won else Habit.TRUSTS_PARTNER
    if won:
        return Habit.GRABS
    return Habit.DUCKS if best.suit_under(trump) is trick.led_suit else Habit.MISSES_RUFFS

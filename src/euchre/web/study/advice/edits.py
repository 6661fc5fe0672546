"""What a tap on the advice page does to the position, and which taps are on offer."""

from dataclasses import replace

from euchre.entry import read_number, read_position
from euchre.language import N_, EuchreError
from euchre.rules import FORMS, Action, ActionKind, Card, Phase, Rules, Suit, UpcardFate
from euchre.rules.actions import CARDS_UNDER, PASS
from euchre.tables.errors import RefusedError
from euchre.web.refusals import UnreadableRequestError
from euchre.web.study.advice.draft import Draft

LOW_CARD = "x"
SCORE_FIELDS = ("us", "them", "third")
_FACE_DOWN = {Phase.DISCARD: Action(ActionKind.DISCARD), Phase.GIVE: Action(ActionKind.GIVE)}
_CALLS = [f"call {suit}{alone}" for suit in (*Suit, "n") for alone in ("", " alone")]
_SPOKEN = {
    Phase.BLIND_CALL: _CALLS,
    Phase.REDEAL: ["decline", "redeal"],
    Phase.GO_UNDER: ["decline"],
    Phase.BLIND_ALONE: ["decline", "alone"],
    Phase.FIRST_ROUND: ["pass", "order", "order alone"],
    Phase.SECOND_ROUND: ["pass", *_CALLS],
    Phase.AUCTION: ["pass", *(f"bid {tricks}" for tricks in range(1, 7)), "bid alone"],
    Phase.NAME_TRUMP: [*_CALLS, "call low"],
    Phase.DISCARD: ["discard"],
    Phase.GIVE: ["give"],
    Phase.DEFEND_ALONE: ["decline", "defend alone"],
}


def edited(draft: Draft, edit: str, value: str) -> Draft:
    """The position after an edit. One that adds something impossible is refused, with the reason.

    Taking something away is always allowed, so that there is a way out of any address.
    """
    options = FORMS[draft.rules.form].options
    match edit:
        case "remove" if value == LOW_CARD:
            shown = min(draft.low_cards, draft.rules.hand_size + 1)
            return replace(draft, low_cards=max(shown - 1, 0))
        case "remove":
            gone = Card(value)
            return replace(draft, hand=tuple(card for card in draft.hand if card is not gone))
        case "upcard":
            return replace(_rewound(draft), upcard=None)
        case "show":
            return draft
        case "undo":
            return _undone(draft)
        case "position":
            return replace(_rewound(draft), position=read_position(value, len(draft.rules.seats)))
        case "clear":
            return replace(Draft.empty(draft.rules, draft.position), tempers=draft.tempers)
        case "partner" | "opponents":
            tempers = replace(draft.tempers, **{edit: value})
            tempers.check(draft.rules)
            return replace(draft, tempers=tempers)
        case "card" if value == LOW_CARD:
            changed = replace(draft, low_cards=draft.low_cards + bool(draft.cards_missing))
        case "card":
            changed = _with_card(draft, Card(value))
        case "act":
            changed = _after(draft, Action.parse(value))
        case "pass_to_me":
            changed = _passed_to_you(draft) or draft
        case name if name in SCORE_FIELDS[: len(draft.score)]:
            score = list(draft.score)
            score[SCORE_FIELDS.index(name)] = read_number(value, signed=True)
            changed = replace(draft, score=tuple(score))
        case "form":
            changed = _in_form(draft, Rules(form=value))
        case "played":
            changed = replace(draft, deals_played=read_number(value))
        case "preset":
            in_four = draft if draft.rules.is_four_handed else _in_form(draft, Rules())
            changed = _under_rules(in_four, Rules.preset(value))
        case name if name in options:
            changed = _under_rules(draft, draft.rules.replace(**{name: options[name].parse(value)}))
        case _:
            raise UnreadableRequestError
    if problem := changed.problem:
        raise problem
    return changed


def erases(edit: str, before: Draft, after: Draft) -> bool:
    """Whether an edit took away more than the one thing that was tapped."""
    lost_cards = len({*before.hand, before.upcard} - {*after.hand, after.upcard, None})
    lost_cards += before.low_cards - after.low_cards
    if edit in ("undo", "act", "card", "pass_to_me", "remove"):
        return False
    return len(after.history) < len(before.history) or lost_cards > (edit == "upcard")


def spoken_actions(draft: Draft) -> list[Action]:
    """What the seat on turn may have done: all of your own choices, but no other seat's cards."""
    view = draft.view
    if view is None:
        return []
    if view.turn is draft.you:
        # Any low card that an `x` may be can be played, but three of them make too many choices.
        possible = dict.fromkeys(action for each in draft.views() for action in each.legal_actions)
        named = [each for each in possible if set(each.cards) <= set(draft.hand)]
        return named + [each for each in possible if each.card and each not in named]
    actions = map(Action.parse, _SPOKEN.get(view.phase, ()))
    return [action for action in actions if _is_possible(draft, action)]


def plays_by_card(draft: Draft) -> dict[Card, Action]:
    """When you are to part with a card, what a tap on each of yours does, legally or not."""
    view = draft.view
    if view is None or view.turn is not draft.you or view.legal_actions[0].card is None:
        return {}
    return {card: Action(view.legal_actions[0].kind, (card,)) for card in draft.hand}


def pickable_cards(draft: Draft) -> list[Card]:
    """The cards that the page is asking about, if any. A renege is explained when it is tried."""
    table = draft.table
    gone = {*draft.hand, *draft.under}
    gone.update(
        card for action in draft.history if action.kind != ActionKind.GIVE for card in action.cards
    )
    if table and table.upcard and table.upcard_fate is not UpcardFate.PICKED_UP:
        gone.add(table.upcard)
    is_asked = (
        table is None
        or draft.cards_missing
        or (table.turn is not draft.you and table.phase in (Phase.PLAY, Phase.GO_UNDER))
    )
    return [card for card in draft.rules.deck if card not in gone] if is_asked else []


def can_pass_to_you(draft: Draft) -> bool:
    """Whether two or more passes in a row would make it your turn."""
    passed = _passed_to_you(draft)
    return passed is not None and len(passed.history) > len(draft.history) + 1


def _passed_to_you(draft: Draft) -> Draft | None:
    while draft.table and draft.table.turn is not draft.you:
        if not _is_possible(draft, PASS):
            return None
        draft = _after(draft, PASS)
    return draft


def _is_possible(draft: Draft, action: Action) -> bool:
    return replace(draft, history=(*draft.history, action)).problem is None


def _with_card(draft: Draft, card: Card) -> Draft:
    table, history = draft.table, draft.history
    if draft.cards_missing:
        is_gift = table and table.maker is draft.you and history[-1:] == (_FACE_DOWN[Phase.GIVE],)
        if is_gift:
            history = (*history[:-1], Action(ActionKind.GIVE, (card,)))
        return replace(draft, hand=(*draft.hand, card), history=history)
    if table is None:
        return replace(draft, upcard=card)
    if table.phase is not Phase.GO_UNDER:
        return _after(draft, Action.parse(card))
    under = (*draft.under, card)
    if len(under) < CARDS_UNDER:
        return replace(draft, under=under)
    return _after(draft, Action(ActionKind.GO_UNDER, tuple(sorted(under))))


def _after(draft: Draft, action: Action) -> Draft:
    before, hand, low_cards = draft.view, draft.hand, draft.low_cards
    if before is None:
        raise RefusedError("form", N_("Pick your cards and the upcard first."))
    if before.turn is draft.you:
        allowing = (view for view in draft.views() if action in view.legal_actions)
        next(allowing, before).check(action)
        low_cards -= len(set(action.cards) - set(hand))
        hand = tuple(card for card in hand if card not in action.cards)
    history = (*draft.history, action)
    draft = replace(draft, hand=hand, low_cards=low_cards, history=history, under=())
    table = draft.table
    assert table is not None
    if table.dealer is draft.you and _picked_up(table.upcard_fate, before.upcard_fate):
        return replace(draft, hand=(*hand, table.upcard))
    if table.turn is not draft.you and table.phase in _FACE_DOWN and draft.problem is None:
        return _after(draft, _FACE_DOWN[table.phase])
    return draft


def _undone(draft: Draft) -> Draft:
    """Without the last action that was tapped, and the face-down ones that came with it."""
    if draft.under or not draft.history:
        return replace(draft, under=draft.under[:-1])
    *history, action = draft.history
    earlier = replace(draft, history=tuple(history))
    try:
        before, after = earlier.table, draft.table
    except EuchreError:
        return earlier
    if before is None or after is None:
        return earlier
    if before.turn is draft.you:
        hand = (*draft.hand, *action.cards)
    else:
        hand = tuple(card for card in draft.hand if card not in action.cards)
    if _picked_up(after.upcard_fate, before.upcard_fate):
        hand = tuple(card for card in hand if card is not after.upcard)
    earlier = replace(earlier, hand=hand)
    return _undone(earlier) if action.is_secret and before.turn is not draft.you else earlier


def _picked_up(now: UpcardFate, before: UpcardFate) -> bool:
    return now is UpcardFate.PICKED_UP and before is not UpcardFate.PICKED_UP


def _rewound(draft: Draft) -> Draft:
    while draft.history or draft.under:
        draft = _undone(draft)
    return draft


def _in_form(draft: Draft, rules: Rules) -> Draft:
    """Only the cards carry over to another table, as far as they fit."""
    dealt = _rewound(draft)
    hand = tuple(card for card in dealt.hand if card in rules.deck)[: rules.hand_size]
    return replace(
        Draft.empty(rules),
        hand=hand,
        low_cards=min(dealt.low_cards, rules.hand_size - len(hand)),
        upcard=dealt.upcard if rules.has_upcard and dealt.upcard in rules.deck else None,
    )


def _under_rules(draft: Draft, rules: Rules) -> Draft:
    """What has happened is kept if these rules allow it, and so are the cards in their deck."""
    played = draft.deals_played if rules.num_deals else 0
    changed = replace(draft, rules=rules, deals_played=played)
    if changed.problem is None:
        return changed
    dealt = _rewound(draft)
    return replace(
        changed,
        hand=tuple(card for card in dealt.hand if card in rules.deck),
        upcard=dealt.upcard if dealt.upcard in rules.deck else None,
        history=(),
        under=(),
    )

"""What differs in each other form, for somebody who knows the four-handed game."""

from euchre.language import N_
from euchre.rules import Deal, Rules, Suit
from euchre.web.tutorial.script import Scene, Step


def _deal(form: str, hands: str, upcard: str | None, dealer: str) -> Deal:
    rules, held = Rules(form=form), [hand.split() for hand in hands.split("/")]
    buried = [str(card) for card in rules.deck if str(card) not in (upcard, *hands.split())]
    return Deal.from_cards(held, [upcard, *buried] if upcard else [], rules.seat(dealer), rules)


_TWO = Scene(
    _deal("two", "Ks Qs Ad Tc Th / Ah Kh As Qc 9d", "9h", dealer="N"),
    (
        Step(
            N_("One against one"),
            N_(
                "You have no partner, and nobody goes alone. Only ten cards are dealt, so most "
                "of the deck stays out of play, and often the bowers do too."
            ),
            spotlight="partner",
        ),
        Step(
            N_("Call on less"),
            N_(
                "Whoever did not deal bids first. Against one player, two high trumps and an "
                "ace are plenty. Choose “Order up”."
            ),
            ask="order",
        ),
        Step(
            N_("Your lead"),
            N_("Whoever did not deal leads first, too. Draw the dealer’s trumps: lead A♥."),
            before=("discard Tc",),
            ask="Ah",
        ),
        Step(
            N_("Scoring"),
            N_(
                "Three or four tricks score 1 point, and all five score 2. If you are euchred, "
                "your opponent scores 2. The game is to 10."
            ),
            before=("9h", "Kh", "Th", "As", "Qs", "Qc", "Ks", "9d", "Ad"),
        ),
    ),
)

_THREE_AS_MAKER = Scene(
    _deal("three", "Qh Ks Qs Ac 9c / Th Ad Kd Kc 9s / Jh Jd Ah Kh As", "9h", dealer="E"),
    (
        Step(
            N_("Three scores"),
            N_("There are no teams. Each player keeps a score, and the first to 10 wins."),
            spotlight="score",
        ),
        Step(
            N_("One against two"),
            N_(
                "Whoever makes trump plays against both the others, so it takes a strong hand. "
                "Yours is one. Choose “Order up”."
            ),
            ask="order",
        ),
        Step(
            N_("Three points"),
            N_("Three or four tricks score 1 point, as ever. But all five score 3."),
            before=(
                *("discard 9s", "Jh", "Qh", "9h", "Jd", "9c", "Th"),
                *("Ah", "Qs", "Kd", "Kh", "Ac", "Kc", "As", "Ks", "Ad"),
            ),
        ),
    ),
    score=(0, 0, 0),
)

_THREE_AS_DEFENDER = Scene(
    _deal("three", "Jc Kc Qc Kh 9d / Ah Ad Ts 9s Tc / Js Ks Td Qs Qd", "9c", dealer="S").after(
        "order", "discard Qs"
    ),
    (
        Step(
            N_("Allies for one deal"),
            N_(
                "Now the player on your left is the maker, so the one on your right is your "
                "ally. That ace is winning: keep your trumps, and play 10♦."
            ),
            before=("Kh", "Ah"),
            ask="Td",
        ),
        Step(
            N_("Two points each"),
            N_(
                "The defenders’ tricks count together, and a euchre gives each of them 2 points. "
                "So take care when your ally is close to winning the game."
            ),
            before=("Ad", "Qd", "9d", "Ts", "Ks", "Qc", "Jc", "Tc", "9c", "Kc", "9s", "Js"),
        ),
    ),
    score=(4, 2, 3),
)

_SIX = Scene(
    _deal(
        "six",
        "Qs Kh Ac Qd 8d / Ts Qh Kc Jd 7c / 9s Jh Qc Ad 8c / "
        "Js Jc As Ks Ah / Th 9h Tc Kd 9d / 8s 8h 7h 9c Td",
        "7s",
        dealer="N",
    ),
    (
        Step(
            N_("Two teams of three"),
            N_(
                "The teams sit alternately. Your two partners wear your colour; both of your "
                "neighbours, and the player opposite, are opponents."
            ),
        ),
        Step(
            N_("Sevens and eights"),
            N_(
                "The deck has 32 cards, so there are nine trumps. Nearly every card is dealt, "
                "and with six cards to a trick, an ace is often trumped."
            ),
            exhibit=("Js Jc As Ks Qs", "Ts 9s 8s 7s"),
            exhibit_trump=Suit.SPADES,
        ),
        Step(
            N_("Going alone"),
            N_(
                "The bidding is as with four, but each round has six turns. You hold the four "
                "highest spades and an ace. Choose “Alone”."
            ),
            before=("pass", "pass"),
            ask="order alone",
        ),
        Step(
            N_("One against three"),
            N_("Both of your partners sit out. A heart is led: win it with A♥."),
            before=("discard 8d", "Jh"),
            ask="Ah",
        ),
        Step(
            N_("Five points"),
            N_("All five tricks alone score 5 points. Everything else scores as with four."),
            before=(
                *("Th", "Kh", "Js", "9d", "7s", "9s", "Jc", "Tc", "Qs", "8c"),
                *("As", "9h", "Qd", "Qc", "Ks", "Kd", "Ac", "Ad"),
            ),
        ),
    ),
)

_BID_DEAL = _deal(
    "bid",
    "Th 9h Ts Kc Qc Qd / Js Jc Ks Ad Tc 9d / Jh Jd Ah Kh As 9c / Qh Qs Ac Kd Td 9s",
    None,
    dealer="N",
)
_BID_PLAY = (
    *("Qh", "9h", "9d", "Jd", "9s", "Th", "Tc", "Ah", "Td", "Ts", "Js"),
    *("Kh", "Kd", "Qd", "Jc", "As", "Qs", "Qc", "Ks", "9c", "Ac", "Kc", "Ad"),
)

_BID_MADE = Scene(
    _BID_DEAL,
    (
        Step(
            N_("Six cards, and no upcard"),
            N_(
                "Every card is dealt, so there are six tricks. An auction decides who names "
                "trump. Each player has one turn: pass, or bid a number of tricks."
            ),
            spotlight="upcard",
        ),
        Step(
            N_("The auction"),
            N_(
                "A bid is for your team, and must be higher than the last. With hearts as "
                "trump you would take five tricks yourself. Choose “5”."
            ),
            before=("bid 3",),
            ask="bid 5",
        ),
        Step(
            N_("Naming trump"),
            N_("The top bidder names any suit, or no trump, which has no bowers. Choose “Hearts”."),
            before=("pass", "pass"),
            ask="call h",
        ),
        Step(
            N_("Your lead"), N_("The top bidder also leads to the first trick. Lead J♥."), ask="Jh"
        ),
        Step(
            N_("A point a trick"),
            N_(
                "You reached your bid, so you score 1 point for each trick. The defenders always "
                "score for theirs. The game is to 32."
            ),
            before=_BID_PLAY,
        ),
    ),
)

_BID_FAILED = Scene(
    _BID_DEAL.after("bid 3", "bid 6", "pass", "pass", "call h", "Jh", *_BID_PLAY),
    (
        Step(
            N_("Falling short"),
            N_(
                "Had you bid 6, you would have lost 6 points. At −32 the game is lost. The "
                "highest bid is “Alone”: all six tricks without partner, for 12 points up or down."
            ),
        ),
    ),
)

LESSONS = {
    "two": (_TWO,),
    "three": (_THREE_AS_MAKER, _THREE_AS_DEFENDER),
    "six": (_SIX,),
    "bid": (_BID_MADE, _BID_FAILED),
}

"""The lessons on the discard and the play."""

from euchre.language import N_
from euchre.rules import Seat
from euchre.web.tutorial.strategy.decisions import Setting, quiz, shown

_DISCARD = (
    shown(
        Setting("Jh Kh Qs 9c Tc", "9h", Seat.SOUTH, "pass, pass, pass, order"),
        N_("Empty a suit"),
        N_(
            "You have picked up 9♥, and one card must go. The lowest is not always the right "
            "one. Discard Q♠, your only spade."
        ),
        "discard Qs",
        N_(
            "The queen would hardly take a trick. Without it you can trump the first spade, "
            "or the first diamond."
        ),
    ),
    shown(
        Setting("Js Ks Ah Qc 9c", "Ts", Seat.SOUTH, "pass, pass, pass, order"),
        N_("But keep an ace"),
        N_("Here your only heart is A♥. Keep it, and discard 9♣."),
        "discard 9c",
        N_(
            "A void is a way to win the first heart, and the ace does that without costing a trump."
        ),
    ),
    quiz(
        Setting("Ad Qd Kh Ac 9c", "9d", Seat.SOUTH, "pass, pass, pass, order"),
        N_("Diamonds are trump. Which card goes?"),
        "discard Kh",
        N_("Two suits are better than three"),
        N_(
            "A king by itself falls to the ace. Now you can trump both hearts and spades, and "
            "9♣ may win once your ace has drawn the other clubs."
        ),
    ),
)

_TRUMPS = (
    shown(
        Setting("Jh Ah 9h As Ks", "Qh", Seat.EAST, "order, discard"),
        N_("Trumps first"),
        N_(
            "You have made hearts trump, and your spades are winners unless somebody trumps "
            "them. So take the opponents’ trumps away first. Lead J♥."
        ),
        "Jh",
        N_(
            "There are only seven trumps. One round can draw a trump from each opponent, and "
            "it costs you a card that would have won anyway."
        ),
    ),
    shown(
        Setting("Jh Ah As Ks 9c", "Th", Seat.EAST, "order, discard, Jh, 9h, Qh, Th"),
        N_("Stop in time"),
        N_("You ordered up and led J♥, and everybody followed. Now leave trumps, and lead A♠."),
        "As",
        N_(
            "Two trumps are still out, and J♦ beats yours. Take your ace now that it is "
            "safer, and keep the last trump to get back in."
        ),
    ),
    quiz(
        Setting("Jh Ah Kh As 9c", "Qh", Seat.EAST, "order alone, discard"),
        N_("You have gone alone in hearts, and it is your lead."),
        "Jh",
        N_("Alone, play from the top"),
        N_(
            "Your highest trump may catch the left bower. Then come the other trumps and the "
            "ace. Keep the loser for last, when the defenders may have thrown their clubs."
        ),
    ),
)

_PARTNER = (
    shown(
        Setting("Jd 9c Tc Ks 9d", "Th", Seat.EAST, "pass, pass, order, discard"),
        N_("Lead trump to partner’s call"),
        N_(
            "Your partner has ordered up hearts, and you lead. Your one trump is J♦, the left "
            "bower. Lead it."
        ),
        "Jd",
        N_(
            "It draws the opponents’ trumps, which is what partner would do. It also shows "
            "where the left bower is, so that partner need not fear it."
        ),
    ),
    quiz(
        Setting("Qs Ah 9c Td Kd", "9h", Seat.EAST, "pass, pass, pass, pass, pass, pass, call s"),
        N_("Your partner has called spades in the second round. It is your lead."),
        "Qs",
        N_("The ace can wait"),
        N_(
            "Even a middling trump helps partner to draw the others. Led at once, A♥ might be "
            "trumped; later it has a better chance."
        ),
    ),
    quiz(
        Setting("Qh 9h Ac Tc 9d", "Th", Seat.WEST, "pass, pass, pass, order, discard, As, Ts"),
        N_("West has made hearts trump. Your partner led A♠, and you have no spades."),
        "9d",
        N_("Let partner’s ace win"),
        N_(
            "Trumping would spend two winners on one trick. By throwing your only diamond, "
            "you can trump that suit as well."
        ),
    ),
)

_DEFENCE = (
    shown(
        Setting("Qs 9s Ah Th 9h", "Ks", Seat.EAST, "pass, pass, pass, order, discard"),
        N_("Take your ace early"),
        N_(
            "East has picked up a spade, and you lead. Do not lead a trump: that is the "
            "maker’s work. Lead A♥."
        ),
        "Ah",
        N_(
            "An ace has its best chance at the first trick, before anybody has thrown that "
            "suit away. Your small trumps are kept for trumping."
        ),
    ),
    quiz(
        Setting("Kh Th Ac Tc Qd", "Jh", Seat.EAST, "pass, pass, pass, order, discard"),
        N_("East has picked up the right bower. What do you lead?"),
        "Ac",
        N_("One trick stops the march"),
        N_(
            "One trick holds them to 1 point, and is a start on a euchre. A trump lead would "
            "draw your partner’s trumps along with your own."
        ),
    ),
    shown(
        Setting("Jd 9h Ac Ts 9s", "Qh", Seat.EAST, "pass, order, discard"),
        N_("An exception"),
        N_(
            "This time West ordered the queen up to East. Both have trumps, and West may be "
            "counting on small ones. Lead 9♥."
        ),
        "9h",
        N_(
            "One round makes them spend two trumps on one trick. That may leave your left "
            "bower on top, and makes your ace safer."
        ),
    ),
)

_TRICKS = (
    shown(
        Setting("Jd 9h Ac Ts 9s", "Qh", Seat.NORTH, "order, discard, Th"),
        N_("Second hand low"),
        N_(
            "East made hearts trump, and leads a small one. Your left bower beats it, but two "
            "players are still to come. Play 9♥."
        ),
        "9h",
        N_(
            "Partner plays last, and picked up Q♥, so may win this cheaply. Save your high "
            "cards for beating theirs."
        ),
    ),
    quiz(
        Setting("Ks 9s Td Qc 9c", "Qh", Seat.WEST, "pass, pass, pass, order, discard, Ts, Qs"),
        N_("Partner led 10♠, and East played Q♠. West, who made trump, plays after you."),
        "Ks",
        N_("Third hand high"),
        N_(
            "Partner has played, so you are your side’s last chance. Either the king wins, or "
            "West has to spend the ace or a trump."
        ),
    ),
    quiz(
        Setting("9h Kc Qc Td 9d", "Qh", Seat.NORTH, "order, discard, As"),
        N_("East made hearts trump, and leads A♠. You have no spades."),
        "9h",
        N_("Trump while you can"),
        N_(
            "Second hand low is for tricks that partner may win anyway. Your one small trump "
            "beats an ace now, and would fall to the first trump lead."
        ),
    ),
)

_GUARDS = (
    shown(
        Setting("Ac Kd Td 9s Qs", "Qh", Seat.NORTH, "order, discard, Jh"),
        N_("Throw losers"),
        N_(
            "East leads the right bower, and you have no trumps. Ask which of your cards "
            "could still take a trick, and part with another. Play 9♠."
        ),
        "9s",
        N_(
            "A♣ is your best hope. K♦ is the next, as long as it has a guard: a small card to "
            "play under the ace."
        ),
    ),
    quiz(
        Setting("Jc Ts Ah Qd 9d", "Qs", Seat.NORTH, "order, discard, Js"),
        N_("Spades are trump, and East leads the right bower. You have two trumps."),
        "Ts",
        N_("The guard does its work"),
        N_(
            "The small trump falls, and J♣ is now the highest card in the game. A left bower "
            "with a guard is a trick; by itself it is easily caught."
        ),
    ),
    quiz(
        Setting("Jd 9h Kc Td 9c", "Qh", Seat.NORTH, "order, discard, 9s"),
        N_("East made hearts trump, and leads 9♠. You have no spades. Which card can you spare?"),
        "Td",
        N_("Keep both guards"),
        N_(
            "9♥ guards your left bower, and 9♣ your king. Partner may well beat a nine "
            "without help, and now you are void in diamonds."
        ),
    ),
)

_STOPPERS = (
    shown(
        Setting("Ac 9c As Ts 9s", "Jh", Seat.EAST, "pass, pass, pass, order alone, discard"),
        N_("With two aces, lead one"),
        N_(
            "East goes alone. Forget the euchre: one trick cuts their score from 4 points to "
            "1. You have two aces, so lead A♣."
        ),
        "Ac",
        N_(
            "East will keep any weak card for the last trick. If you still held both aces "
            "then, you would have to guess which one to throw."
        ),
    ),
    shown(
        Setting("Ks Ts 9s Td 9d", "Qs", Seat.EAST, "pass, pass, pass, order alone, discard"),
        N_("Keep your stopper"),
        N_(
            "East goes alone in spades. Your king has two guards, so it outlasts both bowers. "
            "Leave your trumps alone, and lead 9♦."
        ),
        "9d",
        N_(
            "A holding that is likely to take a trick from a loner is a stopper. Lead from "
            "it, and it is one guard short."
        ),
    ),
    quiz(
        Setting("9h Kc Qd 9d Td", "Qh", Seat.WEST, "pass, pass, pass, order alone, discard, 9s"),
        N_("West goes alone in hearts. Your partner leads 9♠, and you have no spades."),
        "9h",
        N_("Take the first chance"),
        N_(
            "If West has a spade, even the ace, your nine takes the one trick that you need. "
            "Kept, it would only fall under a bower."
        ),
    ),
)

PLAY = {
    "discard": _DISCARD,
    "trumps": _TRUMPS,
    "partner": _PARTNER,
    "defence": _DEFENCE,
    "tricks": _TRICKS,
    "guards": _GUARDS,
    "stoppers": _STOPPERS,
}

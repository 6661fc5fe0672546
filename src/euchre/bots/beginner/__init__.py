"""The level `beginner`: rules of thumb that a person could learn in an evening."""

from euchre.bots.beginner import auction, bidding, play
from euchre.bots.bot import choices
from euchre.rules import Action, Phase, View

_RULES_OF_THUMB = {
    Phase.BLIND_CALL: bidding.call_blind,
    Phase.REDEAL: bidding.claim_redeal,
    Phase.GO_UNDER: bidding.go_under,
    Phase.BLIND_ALONE: bidding.go_alone,
    Phase.FIRST_ROUND: bidding.bid,
    Phase.SECOND_ROUND: bidding.bid,
    Phase.DISCARD: bidding.discard,
    Phase.GIVE: bidding.give,
    Phase.DEFEND_ALONE: bidding.defend_alone,
    Phase.PLAY: play.play,
    Phase.AUCTION: auction.bid,
    Phase.NAME_TRUMP: auction.name_trump,
}


class BeginnerBot:
    """Counts likely tricks to bid, and plays the conventional card. It uses no chance."""

    def choose(self, view: View) -> Action:
        actions = choices(view)
        return actions[0] if len(actions) == 1 else _RULES_OF_THUMB[view.phase](view)

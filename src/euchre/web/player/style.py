"""The page where a player sees what `expert` has learnt of their style."""

from typing import NamedTuple

from fastapi import APIRouter, Request, Response

from euchre.engine.styles.impression import Impression, people
from euchre.language import N_
from euchre.tables.storage import impressions
from euchre.web.rendering import redirect, render
from euchre.web.site import player_of, site_of

router = APIRouter(prefix="/me/style")

_TEMPER = N_("Timid"), N_("Bold")
_FREQUENCY = N_("Seldom"), N_("Often")
_PREDICTABILITY = N_("Easy to read"), N_("Hard to read")

# For each trait that is shown: its name, and the words for its low and its high end.
_GROUPS = {
    N_("How you bid"): {
        "first_round": (N_("In the first round"), *_TEMPER),
        "ordering_opponents": (N_("Ordering up an opponent"), *_TEMPER),
        "second_round": (N_("In the second round"), *_TEMPER),
        "next": (N_("Calling the colour that was turned down"), *_FREQUENCY),
        "loners": (N_("About loners"), *_TEMPER),
        "counting_trumps": (N_("What you go by"), N_("Seat and score"), N_("Counting trumps")),
        "bid_blur": (N_("Your bids as a whole"), *_PREDICTABILITY),
    },
    N_("How you play the cards"): {
        "makers_trump_leads": (N_("Leading trumps when your team has called"), *_FREQUENCY),
        "defenders_trump_leads": (N_("Leading trumps in defence"), *_FREQUENCY),
        "ace_leads": (N_("Cashing aces"), N_("Late"), N_("Early")),
        "trumping_in": (N_("Trumping in"), *_FREQUENCY),
        "usual_cards": (N_("Playing the obvious card"), *_FREQUENCY),
        "card_blur": (N_("Your cards as a whole"), *_PREDICTABILITY),
    },
}

# In standard deviations among people.
_END_OF_SCALE, _NOTICEABLE, _VAGUE = 4.0, 0.75, 0.9
_SURE = 1.64  # in standard deviations of the doubt: nine times in ten


class Scale(NamedTuple):
    name: str
    low: str
    high: str
    verdict: str
    #: From 0 to 100, with a typical player at 50: the likeliest place, and the doubt around it.
    place: float
    least: float
    most: float


@router.get("")
async def style(request: Request) -> Response:
    player = await player_of(request)
    impression = (await impressions.read(site_of(request).database, player.id)).impression
    return render(
        request,
        "player/style.html",
        deals=impression.deals,
        groups={
            title: [scale(impression, trait, *words) for trait, words in traits.items()]
            for title, traits in _GROUPS.items()
        },
        is_forgotten=request.query_params.get("done") == "forgotten",
    )


@router.post("/forget")
async def forget(request: Request) -> Response:
    await impressions.forget(site_of(request).database, await player_of(request))
    return redirect("/me/style?done=forgotten")


def scale(impression: Impression, trait: str, name: str, low: str, high: str) -> Scale:
    unit = people().spread(trait)
    offset = (impression.mean(trait) - people().mean(trait)) / unit
    doubt = impression.spread(trait) / unit
    if abs(offset) > max(_NOTICEABLE, _SURE * doubt):
        verdict = high if offset > 0 else low
    elif doubt > _VAGUE or abs(offset) > _NOTICEABLE:
        verdict = N_("Not sure yet")
    else:
        verdict = N_("Like most players")
    places = (offset + side * _SURE * doubt for side in (0, -1, 1))
    on_scale = (round(min(max(50 + 50 * each / _END_OF_SCALE, 0), 100), 1) for each in places)
    return Scale(name, low, high, verdict, *on_scale)

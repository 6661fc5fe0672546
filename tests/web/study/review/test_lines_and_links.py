import json
import re

import pytest

from euchre import Card
from tests.records.helpers import HANDS, egn_deal, egn_file
from tests.web.study.asking import ask, upload

LINE = {
    "branchIndex": 3,
    "phases": [
        {"type": "TRICK_PLAY", "tricks": [["Ac"]], "playAnnotations": {"0": ["Aces first."]}}
    ],
}
WITH_A_LINE = json.dumps(egn_file(egn_deal(hands=HANDS) | {"alternativeLines": [LINE]})).encode()


def frames_of(page):
    return json.loads(re.search('id="frames">(.*?)</script>', page.text)[1])


@pytest.mark.slow
def test_a_line_opens_on_the_table_and_is_played_on(server, person):
    ada = person(server)
    review = upload(ada, WITH_A_LINE)
    line = frames_of(ask(ada, f"{review}/deal?number=1&line=1"))
    assert (line["fork"], line["frames"][-1]["comments"]) == (5, ["Aces first."])
    assert ada.post(f"{review}/play", number=1, line=1, step=5, seat=2).status_code == 303
    for missing in (2, -1):
        assert ask(ada, f"{review}/deal?number=1&line={missing}").status_code == 404


def test_the_link_to_a_step_holds_no_card_that_the_seat_had_not_seen(server, person):
    ada = person(server)
    review = upload(ada, WITH_A_LINE)
    frames = frames_of(ask(ada, f"{review}/deal?number=1&seat=2"))["frames"]
    position = "hand=JdAdJhAh9s&upcard=9h&position=3&history=pass.pass&rules=stick_the_dealer"
    assert frames[2]["link"] == f"/advice?{position}"
    # West's discard, 9♣, stays face down.
    shown = set(map(Card, re.findall("[9TJQKA][cdhs]", frames[5]["link"])))
    assert shown == set(map(Card, [*HANDS[2], "9h", "Qs"]))
    assert ada.get(frames[5]["link"]).status_code == 200

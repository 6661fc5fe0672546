import re
from dataclasses import replace
from xml.etree import ElementTree

from euchre import Seat, coach
from euchre.coach.game_review.page.frames import Frames
from euchre.language import translator
from euchre.rules import Team
from tests.coach.positions import short_review

HOSTILE = '"><script>alert(1)</script>♥'


def test_the_page_refers_to_nothing_outside_itself():
    page = coach.review_page(short_review())
    assert {link[0] for link in re.findall(r'(?:href|src)="([^"]+)"', page)} == {"#", "d"}
    assert "url(" not in page
    assert "default-src 'none'" in page


def test_names_stay_text_and_a_match_has_no_doubled_ids():
    review = replace(short_review(), players=(HOSTILE,) * 4, title=HOSTILE)
    page = coach.review_page([review, review], translator("nb"))
    assert page.count("<script") == 1
    assert "&lt;script&gt;" in page
    assert "Tabbe" in page
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids)) == 6


def test_the_graph_mirrors_for_the_other_team():
    def heights(team):
        graph = ElementTree.fromstring(coach.graph_svg(short_review(), team))
        assert [link.get("href") for link in graph.iter("a")] == ["#deal-1", "#deal-2"]
        return [float(pair.split(",")[1]) for pair in graph.find("polyline").get("points").split()]

    ours, theirs = heights(Team.NORTH_SOUTH), heights(Team.EAST_WEST)
    assert len({round(one + other) for one, other in zip(ours, theirs, strict=True)}) == 1
    chances = short_review().chances
    assert ours.index(min(ours)) == chances.index(max(chances))


def test_each_frame_shows_the_cards_that_are_held():
    deal = short_review().deals[1]
    frames = Frames(deal)
    for frame in range(len(deal.record.positions)):
        for seat in Seat:
            shown = [span.value for span in frames.hand(seat) if span.first <= frame <= span.last]
            assert sorted(shown) == sorted(deal.hands_at(frame)[seat])

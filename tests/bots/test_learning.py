import io
import json

import pytest

from euchre import Deal, Game, Rules, bots
from euchre.bots.finished import MOST_FINISHED
from euchre.bots.learning import learnt_from, tablemates_after
from euchre.bots.protocol import answer_lines
from euchre.engine.styles.impression import people
from euchre.lab.arena import Match, play
from tests.engine.positions import position
from tests.engine.styles.players import deals_with

VIEW = position("Js As Ah Kd 9c", "")
TIMID_EAST_BOLD_WEST = (0, 0.8, 0, -0.6)

COUNTER = """
class Counter:
    def __init__(self, count=0):
        self.count = count

    def having_seen(self, finished):
        assert all(each.deal.turn is None for each in finished)
        return Counter(len(finished))

    def choose(self, view):
        with open(__file__ + ".log", "a") as log:
            print(self.count, file=log)
        return view.legal_actions[-1]
"""


@pytest.fixture
def handed(monkeypatch):
    """What `expert` thought of the others at each search."""
    from euchre.bots import expert

    found, rollouts = [], expert.Rollouts

    def watched(view, seed, tablemates):
        found.append(tablemates)
        return rollouts(view, seed, tablemates=tablemates)

    monkeypatch.setattr(expert, "Rollouts", watched)
    return found


def answer(bot, finished):
    request = json.dumps(VIEW.to_dict() | {"finished": finished}).encode()
    return next(answer_lines(bot, io.BytesIO(request)))


@pytest.mark.slow
def test_fifty_deals_tell_the_timid_from_the_bold_and_from_a_bot():
    deals = deals_with(TIMID_EAST_BOLD_WEST, 50)
    east, south, west = tablemates_after(deals, 0, bots.Tablemates.of_a_bot())
    assert east.mean("first_round") < -0.3
    assert west.mean("first_round") > 0.25
    assert east.spread("first_round") < 0.15
    assert max(east.bot_chance, west.bot_chance) < 0.01
    assert tablemates_after(deals[:20], 0, bots.Tablemates.of_a_bot()).partner.bot_chance > 0.9
    # In time, a person who never errs explains a bot's choices as well.
    assert south.bot_chance > 0.5


def test_a_bot_is_not_changed_by_what_it_is_shown(handed):
    deals, bot = deals_with(TIMID_EAST_BOLD_WEST, 2), bots.load("expert", seed=1, samples=8)
    for each in (bot, bots.having_seen(bot, deals), bot):
        each.choose(VIEW)
    before, wiser, after = handed
    assert before == after
    assert [each.deals for each in wiser] == [2, 2, 2]


def test_a_request_shows_finished_deals_and_the_next_has_forgotten_them(handed):
    first, second = deals_with(TIMID_EAST_BOLD_WEST, 2)
    bot = bots.load("expert", seed=1, samples=8)
    assert "action" in answer(bot, [first.to_dict(), str(second.deal)])
    assert "action" in answer(bot, None)
    assert [each.left.deals for each in handed] == [2, 0]


def test_the_flags_describe_the_others(cli, handed):
    flags = "--samples", 8, "--partner", " Timid", "--opponents", "bold"
    assert "action" in cli("bot", *flags, input=json.dumps(VIEW.to_dict())).stdout
    assert handed == [bots.Tablemates.of_a_bot("timid", "bold")]
    assert "timid, typical, bold" in cli("bot", "--partner", "wild").stderr


@pytest.mark.parametrize(
    ("finished", "named"),
    [
        ([str(Deal.shuffled(Rules(), seed=1))], "only deals that are over"),
        ("deal1", "must list deals"),
        ([{"deal": 3}], "must list deals"),
        ([{"deal": "x", "score": ["9", 6]}], "must list deals"),
        (["nonsense"], "nonsense"),
        (["x"] * (MOST_FINISHED + 1), "at most 200"),
    ],
)
def test_bad_finished_deals_are_refused_with_the_cause(finished, named):
    assert named in answer(bots.load("beginner"), finished)["error"]


def test_the_deal_in_play_is_not_among_a_games_finished_ones():
    game = Game.start(Rules(), seed=1)
    while game.turn is not None:
        game = game.after(game.legal_actions[-1])
    assert bots.finished_deals(game.next_deal()) == [(game.deal, (0, 0))]


def test_a_deal_of_another_form_teaches_nothing():
    deal = Deal.shuffled(Rules(form="two"), seed=1)
    while deal.turn is not None:
        deal = deal.after(deal.legal_actions[-1])
    assert learnt_from(bots.Finished(deal, (0, 0)), 0, people()) is people()


@pytest.mark.slow
@pytest.mark.parametrize(("seen", "counts"), [(None, {0}), (3, {0, 3, 4})])
def test_the_arena_shows_a_class_earlier_deals_only_when_asked(tmp_path, seen, counts):
    source = tmp_path / "counter.py"
    source.write_text(COUNTER)
    rules = Rules(num_deals=2, stick_the_dealer=True)
    play(Match(f"{source}:Counter", "beginner", boards=1, games=True, rules=rules, seen=seen))
    assert set(map(int, (tmp_path / "counter.py.log").read_text().split())) == counts

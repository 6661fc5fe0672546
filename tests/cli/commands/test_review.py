import json
from functools import cache

import pytest

from euchre import Game, Seat, coach, records
from euchre.cli.terminal.saves import SavedGame, SaveFile, new_save_path
from tests.coach.positions import TOP_TRUMPS, passed_loner, play_out, short_game
from tests.rules.helpers import deal_of

NAMES = ("Ann", "\x1b[31mBob", "Åse", "李")
remembered_grade = cache(coach.grade)


@pytest.fixture(autouse=True)
def _own_folder_and_no_repeated_work(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr("euchre.coach.game_review.unknown_cards.grade", remembered_grade)


@pytest.fixture
def review(cli):
    return lambda *more, **options: cli("review", "--jobs", 1, *more, **options)


@pytest.fixture
def egn(tmp_path):
    document = json.loads(records.write(records.from_game(short_game(), players=NAMES)))
    document["deals"][0]["phases"][0]["callAnnotations"] = {"3": ["What was I thinking?"]}
    path = tmp_path / "game.egn"
    path.write_text(json.dumps(document), encoding="utf-8")
    return path


def reviewed_seats(result):
    return [
        [each["seat"] for each in game["players"]] for game in json.loads(result.stdout)["games"]
    ]


def test_the_overview_has_the_errors_the_graph_and_the_rates(review, egn):
    output = review(egn, "--seat", "south").stdout
    for part in ("?? Åse:", "Blunder: passing costs", "deal by deal", "Error rate", "luck"):
        assert part in output
    assert "Tabbe: å passe koster" in review(egn, "--seat", "syd", "--lang", "nb").stdout


def test_one_deal_is_shown_with_all_cards_and_its_comments(review, egn):
    output = review(egn, "--seat", "ÅSE", "--deal", 1).stdout
    for part in ("Ann", "A♣ K♣ Q♣ 10♣ 9♣", "What was I thinking?", "Pick up and go alone"):
        assert part in output
    assert "\x1b" not in output
    assert "In hindsight" in review(egn, "--seat", "s", "--deal", 2).stdout


def test_results_name_the_players_with_the_reviewed_one_first(review, egn):
    output = " ".join(review(egn, "--seat", "s", "--deal", 2).stdout.split())
    assert "Åse and Ann" in output
    for unwanted in ("North-South", "East-West", "\x1b"):
        assert unwanted not in output


def test_seats_are_chosen_by_name_or_compass(review, egn):
    assert reviewed_seats(review(egn, "--deal", 1, "--seat", "李,south", "--json")) == [[2, 3]]
    assert "not a seat or a player" in review(egn, "--seat", "王").stderr


def test_by_default_the_people_of_the_last_saved_game_are_reviewed(review):
    assert "no saved game" in review().stderr
    SaveFile(new_save_path()).write(SavedGame(short_game(), (Seat.SOUTH,), "beginner", 1))
    (game,) = json.loads(review("--json").stdout)["games"]
    assert [player["seat"] for player in game["players"]] == [2]
    assert game["deals"][0]["decisions"][0]["grade"] == "blunder"
    swing = game["chances"][-1] - game["chances"][0]
    assert game["luck"] + game["skill"] == pytest.approx(swing, abs=1e-5)


def test_marks_are_added_once_and_peoples_comments_stay(review, egn):
    for _ in range(2):
        assert review(egn, "--seat", "south", "--egn", egn).status == 0
    notes = json.loads(egn.read_bytes())["deals"][0]["phases"][0]["callAnnotations"]["3"]
    assert [note[:24] for note in notes] == ["What was I thinking?", "[??] Best Bower: Blunder"]


def test_a_page_is_written_but_never_over_the_record(review, egn, tmp_path):
    before = egn.read_bytes()
    assert "is the game itself" in review(egn, "--html", egn).stderr
    assert "no file or folder" in review(egn, "--html", tmp_path / "none" / "a.html").stderr
    assert egn.read_bytes() == before
    assert review(egn, "--seat", "south", "--html", tmp_path / "a.html").status == 0
    assert "What was I thinking?" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_name_follows_its_player_through_a_match(review, tmp_path):
    game = Game.from_deal(passed_loner())
    orders = (("A", "B", "C", "D"), ("D", "A", "B", "C"))
    games = tuple(records.from_game(game, players=names).games[0] for names in orders)
    records.write_file(records.Record(games), match := tmp_path / "match.emn")
    assert reviewed_seats(review(match, "--seat", "c", "--json")) == [[2], [3]]
    assert reviewed_seats(review(match, "--seat", "c", "--game", 2, "--json")) == [[3]]
    assert "--game" in review(match, "--deal", 1).stderr


def test_many_files_are_reviewed_like_each_alone_and_summed_up(review, egn, tmp_path):
    game = records.from_game(Game.from_deal(passed_loner()), players=("A", "B", "Åse", "D"))
    records.write_file(game, other := tmp_path / "other.egn")

    def games(*files):
        return json.loads(review(*files, "--seat", "åse", "--json").stdout)["games"]

    assert games(egn, other) == games(tmp_path / "*.egn") == games(egn) + games(other)
    assert [each["file"] for each in games(egn, other)] == [str(egn), str(other)]
    graded = sum(each["players"][0]["graded"] for each in games(egn, other))
    total = review(egn, other, "--seat", "åse").stdout.partition("All 2 games")[2]
    assert total.split()[-1] == f"{graded}/{graded}"


def test_of_many_files_the_bad_one_is_named(review, egn, tmp_path):
    (bad := tmp_path / "bad.egn").write_text("{", encoding="utf-8")
    assert review(egn, bad).stderr.startswith(f"{bad}: ")
    bad.write_bytes(egn.read_bytes())
    assert "--deal works on one file" in review(egn, bad, "--deal", 1).stderr
    assert "is the game itself" in review(egn, bad, "--html", bad).stderr


def test_one_game_is_not_written_over_its_match(review, egn):
    games = records.read_file(egn).games * 2
    egn.write_text(match := records.write(records.Record(games)), encoding="utf-8")
    assert "is the game itself" in review(egn, "--game", 2, "--egn", egn).stderr
    assert egn.read_text(encoding="utf-8") == match


def test_a_format_that_cannot_hold_the_record_is_refused_before_the_work(review, egn, monkeypatch):
    monkeypatch.delattr("euchre.coach.game_review.unknown_cards.grade")
    records.write_file(records.Record(records.read_file(egn).games * 2), egn.with_suffix(".emn"))
    assert "EGN holds one" in review(egn.with_suffix(".emn"), "--egn", egn).stderr
    assert "does not write .ptn" in review(egn, "--egn", egn.with_suffix(".ptn")).stderr


def test_players_named_after_their_seats_are_translated(review, tmp_path):
    game = Game.from_deal(passed_loner())
    record = records.from_game(game, players=("North", "East", "South", "West"))
    records.write_file(record, path := tmp_path / "seats.egn")
    output = review(path, "--seat", "south", "--lang", "nb").stdout
    assert "Nord-Syd" in output
    assert "South" not in output


def test_play_goes_on_from_the_chosen_action(review, egn):
    result = review(egn, "--deal", 1, "--play-from", 4, input="quit\n")
    assert result.status == 0
    assert "Do you want hearts as trump? You would get 9♥." in result.stdout
    assert "no action 9" in review(egn, "--deal", 1, "--play-from", 9).stderr


@pytest.mark.parametrize(
    ("content", "flags", "named"),
    [
        (None, ("--deal", 3), "no deal 3"),
        (None, ("--game", 2), "no game 2"),
        (str(Game.start(seed=1)), (), "no finished deal"),
    ],
)
def test_what_is_not_there_is_refused(review, egn, content, flags, named):
    result = review("-" if content else egn, *flags, input=content or "")
    assert result.status == 2
    assert named in result.stderr


def test_a_real_record_with_a_renege_is_reviewed_around_it(review, reference):
    result = review(reference / "egn/made-up/partial-and-renege.egn", "--seat", "north", "--json")
    assert "Error." in result.stderr
    deals = json.loads(result.stdout)["games"][0]["deals"]
    reasons = {each["reason"] for deal in deals for each in deal["ungraded"]}
    assert "The record of this deal has an error." in reasons


@pytest.mark.slow
@pytest.mark.parametrize("form", ["two", "three", "six", "bid"])
def test_a_saved_game_of_another_form_is_reviewed_but_not_as_egn(review, tmp_path, form):
    deal = play_out(deal_of(form, TOP_TRUMPS).after("pass"))
    seats = (deal.rules.seats[0], deal.rules.seats[-1])
    SaveFile(new_save_path()).write(SavedGame(Game.from_deal(deal), seats, "beginner", 1))
    assert reviewed_seats(review("--json")) == [list(seats)]
    assert "passing costs" in review("--html", tmp_path / "page.html").stdout
    assert "In hindsight" in review("--deal", 1, "--seat", seats[0].initials).stdout
    assert "only for the usual four-handed" in review("--egn", tmp_path / "game.egn").stderr


def test_an_alternative_line_is_shown_in_every_kind_of_output(review, egn):
    document = json.loads(egn.read_text(encoding="utf-8"))
    bid = {"type": "EUCHRE_BIDDING", "calls": ["Order"], "callAnnotations": {"0": ["Bolder."]}}
    document["deals"][0]["alternativeLines"] = [{"branchIndex": 3, "phases": [bid]}]
    egn.write_text(json.dumps(document), encoding="utf-8")
    assert "Line 1 · Åse: Pick" in review(egn, "--seat", "south").stdout
    in_full = review(egn, "--seat", "south", "--deal", 1).stdout
    assert "Bolder." in in_full.partition("Line 1, from action 4:")[2]
    game = json.loads(review(egn, "--seat", "south", "--json").stdout)["games"][0]
    (line,) = game["deals"][0]["lines"]
    assert line["moves"] == [{"seat": 2, "action": "order", "comments": ["Bolder."]}]
    assert (line["step"], line["points"], line["decision"]["best"]) == (3, None, "order alone")


@pytest.mark.slow
def test_many_files_give_each_name_a_rate_and_its_habits(review, tmp_path):
    for day, lead in enumerate(((0, 0), (3, 1), (3, 1)), 1):
        game = Game.from_deal(passed_loner(), score=lead)
        record = records.from_game(game, players=NAMES, date=f"2026-03-0{day}T12:00:00Z")
        records.write_file(record, tmp_path / f"{day}.egn")
    files = (tmp_path / "*.egn", "--seat", "Åse")
    (player,) = json.loads(review(*files, "--json").stdout)["progress"]
    assert (player["name"], player["deals"], player["level"]) == ("Åse", 2, None)
    assert (player["habits"][0]["id"], player["habits"][0]["times"]) == ("dealer-passes", 2)
    assert player["rate"] > 3
    assert "As dealer you pass too often: 2 times" in review(*files).stdout
    assert "Som giver passer du for ofte: 2 ganger" in review(*files, "--lang", "nb").stdout

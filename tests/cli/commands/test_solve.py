import json

import pytest

from euchre import Deal, Game
from euchre.engine.solver.open_hand import tricks_by_card

HANDS = "Jh Jd Ah Ks 9c / Kh Qh As Ac Td / 9h Th Qs Kc Ad / 9s Ts Js Qc Kd"
LINE = f"{HANDS} trump h lead W played Kd"
ANSWER = {"turn": 0, "tricks": [4, 1], "cards": {"Ks": 4, "9c": 4, "Jh": 3, "Jd": 3, "Ah": 3}}


def answers(result):
    assert (result.status, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_shows_the_cards_by_their_tricks(cli):
    result = cli("solve", HANDS, "--trump", "hearts", "--lead", "west", "--played", "Kd")
    assert result.stdout.splitlines()[-3:] == [
        "North to play. In the end North-South have:",
        "  4 tricks after K♠ 9♣",
        "  3 tricks after J♥ J♦ A♥",
    ]


@pytest.mark.parametrize(
    "line",
    [
        LINE,
        LINE.upper(),
        LINE.replace(" ", "\u00a0"),
        f"{HANDS.replace(' ', '').replace('/', '|')}; Trumps: ♥; lead=3; played K♦",
        f'"{HANDS.replace("T", "10")}, played Kd, trump h, lead west"',
    ],
)
def test_reads_a_deal_as_people_type_it(cli, line):
    assert answers(cli("solve", line, "--json")) == [{"line": 1, **ANSWER}]


def test_reads_the_text_of_a_deal_or_a_game(cli):
    deal = Deal.shuffled(seed=2).after(*["pass"] * 5, "call h alone")
    expected = {str(card): tricks for card, tricks in tricks_by_card(deal).items()}
    for text in (deal, Game.from_deal(deal)):
        assert answers(cli("solve", text, "--json"))[0]["cards"] == expected


def test_the_text_of_a_deal_is_played_on_but_keeps_its_trump(cli):
    deal = Deal.shuffled(seed=2).after(*["pass"] * 5, "call h")
    card = deal.legal_actions[0]
    assert cli("solve", deal, "--played", card).stdout == cli("solve", deal.after(card)).stdout
    assert "its own trump" in cli("solve", deal, "--trump", "s").stderr


def test_a_spreadsheets_empty_rows_are_skipped(cli):
    result = cli("solve", "-", "--json", input=",,\nJh/9c/9d/9s,trump=h,\n;;\n")
    assert [answer["line"] for answer in answers(result)] == [2]


def test_solves_an_ending_with_a_seat_out(cli):
    # Leading the ace lets East trump it and cash the king; drawing the trump first takes both.
    [answer] = answers(cli("solve", "Jh As / 9h Kc / - / 9s 9d trump h", "--json"))
    assert answer["cards"] == {"Jh": 2, "As": 1}


def test_the_joker_beats_an_ace_at_no_trump(cli):
    [answer] = answers(cli("solve", "As / B / Ks / Qs no trump", "--json"))
    assert answer["tricks"] == [0, 1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_has_a_deal_on_each_line(cli, tmp_path, encoding, newline):
    data = newline.join(["# Club night", "", f"{LINE}  # ♥", f"{HANDS} played Kd"]).encode(encoding)
    (tmp_path / "deals").write_bytes(data)
    for source in (tmp_path / "deals", "-"):
        result = cli("solve", source, "--trump", "h", "--lead", "w", "--json", input=data)
        assert answers(result) == [{"line": 3, **ANSWER}, {"line": 4, **ANSWER}]


def test_a_bad_line_is_named_after_the_lines_before_it_are_answered(cli):
    result = cli("solve", "-", input=f"{LINE}\nJh / Jh / 9c / 9d trump h\n")
    assert result.stdout == "1: North  K♠ 4  9♣ 4  J♥ 3  J♦ 3  A♥ 3\n"
    assert (result.status, result.stderr) == (2, "Line 2: The hands hold J♥ more than once.\n")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (HANDS, "Say what is trump"),
        (f"{HANDS} trump x", "'x' is not a trump"),
        (f"{HANDS} trump h alone", "is not a trump"),
        (f"{HANDS} trump h played Jh As", "East cannot play A♠, only K♥, Q♥"),
        ("Jh / 9c / 9d trump h", "write four hands"),
        ("Jh Ah / 9c / 9d / 9s trump h", "2, 1, 1, 1 cards"),
        ("Jh / - / 9d / - trump h", "Only one of two partners"),
        (" / 9c / 9d / 9s trump h", "North has no cards to lead"),
        ("Jh / 9c / 9d / 9s trump h played Jh 9c 9d 9s", "The deal is over"),
        (str(Deal.shuffled(seed=1)), "has not begun"),
        ("missing.txt", "There is no file or folder missing.txt"),
        ("data/deals2", "There is no file or folder data/deals2"),
        ("Jh/9c/9d", "write four hands"),
        ("-", "There is no deal in"),
        pytest.param("Jh " * 50_000, "too long", id="long"),
    ],
)
def test_says_what_is_wrong(cli, source, cause):
    result = cli("solve", source)
    assert (result.status, result.stdout) == (2, "")
    assert cause in result.stderr


def test_trump_and_the_leader_may_be_named_in_norwegian(cli):
    solve = ("solve", "Jh / Kh / 9h / 9s", "--json")
    english = cli(*solve, "--trump", "s", "--lead", "e").stdout
    assert '"tricks": [0, 1]' in english
    for lead in ("Øst", "ø"):
        assert cli(*solve, "--trump", "Spar", "--lead", lead).stdout == english

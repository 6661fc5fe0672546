"""Club nights from the first page to the prizes, on phones, in both languages."""

import os
import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import pytest
from playwright.sync_api import expect

from euchre.bots.warm_up import exercise_engine
from euchre.language import translator
from tests.web.browser.visitors import GAME_OVER
from tests.web.clubs.organising import PROMPT, done, join, open_night, opened, table_links
from tests.web.people import play

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("language", ["en", "nb"])]

NAMES = ["Åse", "Bjørn", "Carol", "Dev", "Elsa", "Finn", "Gus"]
NAMES += ["Hana", "Ivar", "Jo", "Kit", "Liv", "Mo", "Nora"]
LOCALES = {"en": "en-GB", "nb": "nb-NO"}


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def check(visitor, name):
    visitor.assert_accessible()
    # Norwegian has the longer words.
    if visitor.page.locator("html").get_attribute("lang") == "nb":
        visitor.assert_readable(f"club-{name}")


def fill_in(page, points):
    """Gives the two sides' names."""
    for side, each in enumerate(points):
        page.locator(f"#points{side}").fill(str(each))
    return [legend.split(" & ") for legend in page.locator(".side legend").all_inner_texts()]


def standings(page):
    rows = page.locator(".standings tbody tr").all()
    cells = [row.locator("th, td").all_inner_texts() for row in rows]
    return {name: float(points.replace(",", ".")) for _, name, points, *_ in cells}


def test_a_night_of_fourteen(server, visitor, person, monkeypatch, language):
    t = translator(language)
    boss, phone, screen = (visitor(server, locale=LOCALES[language]) for _ in range(3))
    page = boss.page
    page.goto("/")
    press(page, t("Run a euchre night"))
    page.locator("#names").fill("\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1)))
    page.locator("#rounds").fill("3")
    page.locator("form summary").click()
    page.locator("#minutes").fill("20")
    page.locator("#absent").select_option("fixed")
    check(boss, "new")
    press(page, t("Open the night"))
    press(page, t("Print the chart"))
    expect(page.locator(".rounds table")).to_have_count(3)
    boss.assert_accessible()
    press(page, t("Back to the desk"))
    night = re.search(r"/night/\w+", page.url)[0]
    twin = person(server)
    twin.cookies = {each["name"]: each["value"] for each in boss.context.cookies()}
    links = table_links(twin, night, monkeypatch)
    screen.resize((1280, 720))
    screen.page.goto(f"{night}/screen")

    scored, sat_out = defaultdict(dict), defaultdict(int)

    def note(number, sides, points):
        for names, each in zip(sides, points, strict=True):
            for name in names:
                scored[name][number] = each

    for number in (1, 2, 3):
        press(page, t("Start round {number}", number=number))
        expect(screen.page.get_by_role("timer")).to_have_text(re.compile(r"(19|20):\d\d"))
        for name in page.locator("#tables .out").inner_text().partition(": ")[2].split(", "):
            sat_out[name] += 1
        phone.page.goto(links[1])
        note(number, fill_in(phone.page, (6 + number, 4)), (6 + number, 4))
        press(phone.page, t("Hand in the score"))
        expect(page.locator("#tables .sides b").first).to_have_text(str(6 + number))
        press(page, t("round {round}, table {table}", round=number, table=2))
        for table in (2, 3):
            expect(page.locator("h1")).to_contain_text(f" {table}")
            note(number, fill_in(page, (table + 5, 3 * number)), (table + 5, 3 * number))
            press(page, t("Save the score"))
        if number < 3:
            press(page, t("Players"))
        if number == 1:
            page.locator("#names").fill("Olav")
            press(page, t("Add to the night"))
            check(boss, "people")
            check(phone, "table")
            check(screen, "screen")
        elif number == 2:
            page.get_by_text("3. Carol").click()
            press(page, t("{name} leaves", name="Carol"))
            phone.page.goto(night)
            phone.page.locator("#number").select_option(label="Olav")
            press(phone.page, t("Show"))
            expect(phone.page.locator("#where h2")).to_have_text(t("Round {number}", number=3))
            expect(phone.page.locator(".my-table")).to_contain_text(t("Table"))
            check(phone, "player")
        if number < 3:
            press(page, t("Desk"))

    # The other side of the last table disagrees, and is first asked about a slip of the finger.
    other = visitor(server, locale=LOCALES[language])
    other.page.goto(links[1])
    other.page.get_by_text(t("That is wrong")).click()
    fill_in(other.page, (4, 99))
    press(other.page, t("Hand in the score"))
    expect(other.page.get_by_role("alert")).to_contain_text("8")
    other.problems.clear()  # The browser logs the question's status.
    check(other, "doubt")
    note(3, fill_in(other.page, (4, 9)), (4, 9))
    press(other.page, t("Hand in the score"))
    expect(page.locator(".dispute")).to_be_visible()
    check(boss, "desk")
    press(page, t("Take {score}", score="4–9"))

    page.locator("#round-1 summary").click()
    for points in ((2, 11), (12, 12)):
        press(page, t("round {round}, table {table}", round=1, table=3))
        sides = fill_in(page, points)
        press(page, t("Save the score"))
        page.locator("#round-1 summary").click()
    press(page, t("round {round}, table {table}", round=1, table=3))
    press(page, t("Undo the last correction"))
    expect(page.locator("ol.lines li")).to_have_count(4)
    note(1, sides, (2, 11))
    check(boss, "score")
    press(page, t("Desk"))
    press(page, t("End the night and give the prizes"))
    press(page, t("See the standings"))

    expected = {}
    for name, rounds in scored.items():
        played, missed = sum(rounds.values()), 3 - len(rounds) - sat_out[name]
        total = played + sat_out[name] * Fraction(played, len(rounds)) + 5 * missed
        expected[name] = round(float(total), 2)
    assert (len(expected), 1 in scored["Olav"], 3 in scored["Carol"]) == (15, False, False)
    expect(screen.page.locator(".prizes")).to_contain_text(max(expected, key=expected.get))
    assert standings(page) == standings(screen.page) == expected
    check(boss, "standings")


def test_a_duplicate_of_three_tables(start_server, visitor, person, language):
    exercise_engine()  # A duplicate's bots wait for it to be compiled.
    t, server = translator(language), start_server(timing=PROMPT)
    boss = person(server)
    settings = {"length": "deals 2", "level": "beginner", "move_seconds": 300}
    night = open_night(boss, venue="duplicate", rounds=1, **settings)
    ada = visitor(server, locale=LOCALES[language])
    page = ada.page
    page.goto(night)
    page.locator("#name").fill("Ada")
    check(ada, "join")
    press(page, t("Join"))
    expect(page.locator("#me")).to_contain_text("Ada")
    others = [person(server) for _ in range(8)]
    for each, name in zip(others, NAMES, strict=False):
        join(each, night, name)
    done(boss.post(f"{night}/desk", do="start", round=1))

    page.wait_for_url("**/t/*")
    tables = defaultdict(list)
    for each in others:
        link = re.search(r'data-go href="(\S+)"', each.get(night).text)[1]
        path = each.get(link).headers["location"]
        tables[path].append(each.visit(path))
    assert len(tables) == 3
    with ThreadPoolExecutor(3) as pool:
        playing = [pool.submit(play, seats) for seats in tables.values()]
        ada.play_until(GAME_OVER)
        for each in playing:
            each.result()
    page.locator(".summary .primary").click()
    expect(page.locator(".prizes")).to_be_visible()
    totals = standings(page)

    press(page, t("The deals"))
    check(ada, "deals")
    expected = defaultdict(float)
    for number in (1, 2):
        press(page, t("Deal {number}", number=number))
        expect(page.locator("#expert .bids")).to_be_visible(timeout=180_000)
        results = [
            [row.locator("th, td").all_inner_texts() for row in table.locator("tbody tr").all()]
            for table in page.locator(".result").all()
        ]
        nets = [int(ours[2]) - int(theirs[2]) for ours, theirs in results]
        for at, sides in enumerate(results):
            rivals = nets[:at] + nets[at + 1 :]
            won = sum(nets[at] > net for net in rivals) + rivals.count(nets[at]) / 2
            for (names, *_), points in zip(sides, (won, 2 - won), strict=True):
                for name in names.splitlines()[0].split(" & "):
                    expected[name] += points
    assert (len(totals), totals) == (12, expected)
    check(ada, "deal")
    press(page, t("Review my play"))
    page.wait_for_url("**/review/*/deal?number=2")


def as_organiser(visitor, boss):
    cookies = boss.cookies.items()
    visitor.context.add_cookies([{"name": n, "value": v, "url": boss.url} for n, v in cookies])
    return visitor.page


def test_the_cards_fit_a4_and_letter(server, visitor, person, monkeypatch, language):
    monkeypatch.setattr(server.site.origins, "friends_url", lambda *_: "http://hall.example:8524")
    boss = person(server)
    names = [f"{name} Sandvik-Hall" for name in NAMES]
    night = open_night(boss, names="\n".join(names), title="Friday euchre")
    page = as_organiser(visitor(server, locale=LOCALES[language]), boss)
    # Two tables' cards fill a page, and so do at least four players'.
    most_pages = {"chart": 1, "chart?numbers=1": 1, "tables": 2, "cards": 4, "sheet": 1}
    for what, most in most_pages.items():
        page.goto(f"{night}/print/{what}")
        for paper in ("A4", "Letter"):
            pdf = page.pdf(format=paper)
            if folder := os.environ.get("EUCHRE_SCREENSHOTS"):
                Path(folder, f"{what.replace('?', '-')}-{paper}-{language}.pdf").write_bytes(pdf)
            assert 1 <= len(re.findall(rb"/Type /Page\b", pdf)) <= most, (what, paper)


def test_a_league_and_a_season(server, visitor, person, language):
    t, boss = translator(language), person(server)
    league = opened(boss, "/leagues", names="Rose & Crown\nAnchor\nBell", first_day="2030-09-24")
    season = opened(boss, "/seasons", title="Winter")
    night = open_night(boss, season=season.rpartition("/")[2])
    done(boss.post(f"{night}/score/1/1", points0=9, points1=3))
    done(boss.post(f"{night}/desk", do="finish"))
    secretary = visitor(server, locale=LOCALES[language])
    page = as_organiser(secretary, boss)
    page.goto(league)
    page.locator("#fixtures a").first.click()
    fill_in(page, (6, 3))
    check(secretary, "match")
    press(page, t("Save the score"))
    assert sorted(standings(page).values()) == [0, 0, 2]
    check(secretary, "league")
    page.goto(season)
    assert standings(page) == {"Name1": 9, "Name3": 9, "Name2": 3, "Name4": 3}
    check(secretary, "season")

import json

import pytest
from playwright.sync_api import expect

from euchre import records
from tests.web.browser.measuring import EVERY_SCREEN
from tests.web.browser.visitors import DESKTOP, SUMMARY
from tests.web.study.asking import best_hand_passed, wasted_loner

COACH_MS = 120_000
MARKUP = "<img src=x onerror=alert(1)>"


def choose_file(page, content):
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": content}
    page.locator("#file").set_input_files(file)


@pytest.mark.slow
def test_an_upload_is_reviewed_stepped_through_and_played_on(server, visitor):
    record = json.loads(wasted_loner(players=["Bo", "Cy", MARKUP, "Di"], title=MARKUP))
    record["deals"][0]["phases"][0]["callAnnotations"] = {"0": [f"Timid {MARKUP}"]}
    ada = visitor(server)
    ada.remember("new-game", pace="instant")
    page = ada.page
    page.goto("/review")
    choose_file(page, bytes(records.MAX_BYTES + 1))
    expect(page.get_by_role("alert")).to_contain_text("the size limit is 2 MiB")
    ada.assert_accessible()
    choose_file(page, json.dumps(record).encode())

    expect(page.locator(".graph")).to_be_visible(timeout=COACH_MS)
    expect(page.get_by_role("heading", name=MARKUP, exact=True)).to_be_visible()
    expect(page.locator(".ledger dt")).to_contain_text(["Luck", "Skill"])
    expect(page.locator(".rates tbody tr")).to_have_count(4)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    ada.assert_accessible()
    with page.expect_download() as export:
        page.get_by_role("link", name="Export as EGN").click()
    assert records.read_file(export.value.path()).games[0].score == (2, 0)

    page.locator(".costliest .entries a").click()
    expect(page.locator("#note")).to_contain_text("Blunder: ordering up costs")
    for part in ("#move", "#note", "#play-on"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert (
        page.locator("#keep").bounding_box()["y"]
        < page.locator("#controls").bounding_box()["y"] - 44
    )
    expect(page.locator("blockquote")).to_have_text(f"Timid {MARKUP}")
    expect(page.locator("main img")).to_have_count(0)
    assert len(ada.cards(":is(.hand, .fan)")) == 21
    ada.assert_accessible()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".hindsight")).to_contain_text("In hindsight")
    ada.resize(DESKTOP)
    for _ in range(3):
        ada.button("Next action").click()
    expect(page.locator(".pile [data-card]")).to_have_count(1)
    page.reload()
    expect(page.locator("#step")).to_have_value("3")
    ada.button("Next error").click()
    ada.button("Practise this").click()
    expect(ada.button("Added to Practice")).to_be_visible()

    ada.button("Try another move").click()
    page.locator("[data-action='order alone']").click()
    ada.play_until(SUMMARY)
    assert ada.scores() == [4, 0]
    ada.button("Fair deal").click()
    expect(page.locator("dialog[open]")).to_contain_text("no shuffle to check")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".fan [data-card]")).to_have_count(15)
    ada.button("Next action").click()
    expect(page.locator("#note")).to_contain_text("Ordering up alone was best", timeout=COACH_MS)


@pytest.mark.slow
def test_an_upload_is_deleted_only_when_that_is_confirmed(server, visitor):
    ada = visitor(server)
    page = ada.page
    page.goto("/review")
    choose_file(page, wasted_loner(title="Tuesday"))
    page.wait_for_url("**/upload-*")
    page.goto("/review")
    for answer, left in (("Keep it", 1), ("Delete it", 0)):
        ada.button("Delete Tuesday").click()
        ada.button(answer).click()
        expect(page.get_by_role("link", name="Tuesday")).to_have_count(left)


@pytest.mark.slow
def test_reviews_and_puzzles_can_be_read_with_large_text(server, visitor):
    kari = visitor(server, locale="nb-NO")
    page = kari.page
    page.goto("/review")
    choose_file(page, wasted_loner(players=["Bjørnstjerne", "Cy", "Kari Nordmann", "Di"]))
    expect(page.locator(".graph")).to_be_visible(timeout=COACH_MS)
    kari.assert_readable("report")
    page.locator(".costliest .entries a").click()
    page.locator("#keep").click()
    expect(page.locator("#keep")).to_contain_text("Lagt til")
    kari.assert_readable("deal")
    for path in ("/review", "/practice", "/practice/puzzles"):
        page.goto(path)
        expect(page.locator("progress")).to_have_count(0)
        kari.assert_readable(path)
    page.locator("[data-action='pass']").click()
    expect(page.locator("#onward")).to_be_visible(timeout=COACH_MS)
    kari.assert_readable("verdict")


@pytest.mark.parametrize("form", ["two", "three", "six", "bid"])
@pytest.mark.slow
def test_a_game_of_another_form_is_reviewed_and_advised_on(server, visitor, form):
    ada = visitor(server)
    page, game = ada.page, best_hand_passed(form)
    screens = {name: EVERY_SCREEN[name] for name in ("phone", "desktop", "upright, text 200%")}
    page.goto("/review")
    choose_file(page, str(game).encode())
    page.locator(".seen-from a").first.click()
    expect(page.locator(".graph")).to_be_visible(timeout=COACH_MS)
    ada.assert_readable(f"{form} report", screens=screens)
    page.locator(".costliest .entries a", has_text="pass").first.click()
    expect(page.locator("#note")).to_contain_text("passing costs")
    assert len(ada.cards(":is(.hand, .fan)")) == sum(map(len, game.deal.dealt))
    ada.assert_readable(f"{form} deal", screens=screens)
    page.get_by_role("link", name="Open in Advice").click()
    expect(page.locator(".whereabouts")).to_be_visible(timeout=COACH_MS)
    expect(page.get_by_label("Form of the game")).to_have_value(form)
    ada.assert_readable(f"{form} advice", screens=screens)
    ada.assert_accessible()

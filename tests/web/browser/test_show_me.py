import pytest
from playwright.sync_api import expect

from tests.web.browser.measuring import EVERY_SCREEN
from tests.web.browser.test_review import COACH_MS, choose_file
from tests.web.study.asking import best_hand_passed, wasted_loner


@pytest.mark.slow
def test_an_error_leads_to_an_example_and_to_its_principle(server, visitor):
    ada = visitor(server)
    page = ada.page
    page.goto("/review")
    choose_file(page, wasted_loner())
    page.locator(".costliest .entries a").first.click(timeout=COACH_MS)
    expect(page.locator("#note")).to_contain_text("Try the thin loner", timeout=COACH_MS)
    page.get_by_role("link", name="Show me").click()

    expect(page.locator("#about")).to_contain_text("not the real cards", timeout=COACH_MS)
    expect(page.locator("#move")).to_have_text("Before the decision")
    assert len(ada.cards(":is(.hand, .fan)")) == 20
    ada.button("Next action").click()
    expect(page.locator("#move")).to_have_text("South: Order up")
    page.get_by_role("button", name="Better:").click()
    expect(page.locator("#move")).to_have_text("South: Order up alone")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    ada.assert_accessible()

    page.get_by_role("link", name="Back", exact=True).click()
    page.get_by_role("link", name="The principle").click(timeout=COACH_MS)
    expect(page.get_by_role("heading", level=1)).to_have_text("Try the thin loner")
    ada.assert_accessible()
    page.get_by_role("link", name="All principles").click()
    expect(page.get_by_role("link", name="Call next")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    ada.assert_accessible()


@pytest.mark.slow
def test_principles_and_examples_can_be_read_with_large_text(server, visitor):
    kari = visitor(server, locale="nb-NO")
    page = kari.page
    page.goto("/principles")
    tabs = page.locator(".coach-tabs a")
    assert tabs.first.bounding_box()["y"] == tabs.last.bounding_box()["y"]
    kari.assert_readable("principles")
    page.locator("[href='/principles/draw-trumps']").click()
    kari.assert_readable("principle")
    page.locator("[href^='/example']").first.click()
    lines = page.locator("#lines button")
    lines.last.click(timeout=COACH_MS)
    assert lines.first.bounding_box()["y"] == lines.last.bounding_box()["y"]
    kari.assert_readable("example")
    page.locator("#step").press("End")
    expect(page.locator("#forward")).to_have_attribute("aria-disabled", "true")
    kari.assert_readable("example, ended")


@pytest.mark.parametrize("form", ["two", "three", "six", "bid"])
@pytest.mark.slow
def test_an_error_in_another_form_has_an_example_and_no_principle(server, visitor, form):
    ada = visitor(server)
    page, game = ada.page, best_hand_passed(form)
    page.goto("/review")
    choose_file(page, str(game).encode())
    page.locator(".seen-from a").first.click()
    page.locator(".costliest .entries a", has_text="pass").first.click(timeout=COACH_MS)
    expect(page.locator(".learn-more a")).to_have_text(["Show me"], timeout=COACH_MS)
    page.get_by_role("link", name="Show me").click()
    page.get_by_role("button", name="Better:").click(timeout=COACH_MS)
    assert len(ada.cards(":is(.hand, .fan)")) >= sum(map(len, game.deal.dealt))
    page.locator("#step").press("End")
    expect(page.locator("#forward")).to_have_attribute("aria-disabled", "true")
    ada.assert_readable(f"{form} example", screens={"phone": EVERY_SCREEN["phone"]})

"""Every page can be read with large text, and the measure of that can fail."""

import pytest
from playwright.sync_api import expect

from euchre.rules import Phase, Rules
from tests.web.browser.measuring import Screen, layout_faults
from tests.web.browser.scenes import Stage, view_where

pytestmark = pytest.mark.slow

FLAWED = {
    "overlaps": "<p>One</p><p style='margin-top: -34px'>Two</p>",
    "does not fit": "<p style='height: 8px; overflow: hidden'>Cut off</p>",
    "does not fit in button": "<button style='width: 20px'>Diamonds</button>",
    "too wide": "<p style='width: 900px'>Wide</p>",
    "out of reach": "<button style='position: fixed; top: -90px'>Above</button>",
    "covered by": "<p>Under</p><div style='position: absolute; inset: 0; background: red'></div>",
}


def test_the_measure_finds_each_kind_of_fault_and_allows_scrolling(server, visitor):
    page, phone = visitor(server).page, {"phone": Screen(360, 640)}
    for fault, markup in FLAWED.items():
        page.set_content(f"<!doctype html>{markup}")
        assert fault in " ".join(layout_faults(page, phone)["phone"])
    page.set_content("<!doctype html><p>Top</p><button style='margin-top: 2000px'>Far</button>")
    assert layout_faults(page, phone) == {}


def test_the_first_page_and_its_setting_for_the_size_of_text(server, visitor):
    kari = visitor(server, locale="nb-NO")
    page = kari.page
    page.goto("/")
    page.get_by_text("Husregler").first.click()
    kari.assert_readable("home")
    page.get_by_role("radio", name="Auksjonseuchre").check()
    page.locator("[data-form=bid] summary").click()
    kari.assert_readable("home, Bid Euchre")
    kari.button("Tekststørrelse").click()
    page.get_by_role("radio", name="200 %").check()
    kari.assert_readable("text size")
    kari.assert_accessible()
    page.goto("/games")
    expect(page.locator("html")).to_have_css("font-size", "36px")


def in_phase(phase):
    return lambda view: view.phase is phase and view.seat is view.dealer and view.legal_actions[1:]


@pytest.mark.parametrize("language", ["en", "nb"])
def test_the_table_in_every_phase(server, visitor, language):
    stage = Stage(visitor(server, locale=language), language)
    rules = Rules(no_trump=True, go_under="mixed", defend_alone="any")
    for phase in (Phase.GO_UNDER, Phase.FIRST_ROUND, Phase.DEFEND_ALONE, Phase.SECOND_ROUND):
        view = view_where(rules, in_phase(phase))
        stage.show(view)
        for card in max((action.cards for action in view.legal_actions), key=len):
            stage.visitor.tap_card(card)
        stage.visitor.assert_readable(phase.name)
    stage.advise(view.legal_actions[-1])
    stage.page.get_by_text("Why?").click()
    stage.visitor.assert_readable("a hint in the second round")
    stage.show(view_where(rules, lambda view: len(view.tricks) == 2 and len(view.trick) == 3))
    stage.visitor.assert_readable("a trick")
    stage.show(view_where(rules, lambda view: view.standing.is_over))
    stage.page.evaluate("table.say(1, 'Good game!')")
    expect(stage.page.locator(".summary")).to_contain_text("Bjørn: Good game!")
    stage.visitor.assert_readable("the end")


def test_the_table_follows_the_browsers_own_size_of_text(server, visitor):
    ada = visitor(server)
    ada.open_table()
    ada.wait_for_chance()

    def size():
        return ada.page.locator(".name").first.evaluate(
            "(name) => parseFloat(getComputedStyle(name).fontSize)"
        )

    # The page's other stylesheets leave the table alone: with nothing to say, it takes no room.
    assert ada.page.locator(".table-notice").bounding_box()["height"] == 0
    usual = size()
    settings = ada.context.new_cdp_session(ada.page)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    ada.page.reload()
    ada.wait_for_chance()
    assert size() >= 1.9 * usual
    for tool in ("Menu", "Score", "Last trick"):
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        ada.button(tool).click()
        ada.assert_readable(tool)
        ada.button("Close").click()

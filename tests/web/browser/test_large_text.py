"""Every page can be read with large text, and the measure of that can fail."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.measuring import Screen, layout_faults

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
    page.get_by_text("Husregler").click()
    kari.assert_readable("home")
    kari.button("Tekststørrelse").click()
    page.get_by_role("radio", name="200 %").check()
    kari.assert_readable("text size")
    kari.assert_accessible()
    page.goto("/games")
    expect(page.locator("html")).to_have_css("font-size", "36px")

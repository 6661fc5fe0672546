"""Sound, vibration, a screen that stays awake, and the page for a server out of reach."""

import shutil
import socket
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.web.browser.deals import seed_where, south_acts_first
from tests.web.browser.test_caddy import caddy

pytestmark = pytest.mark.slow

_SENSES = """window.felt = [];
    for (const [kind, name] of [[OscillatorNode, "note"], [AudioBufferSourceNode, "card"]]) {
        const start = kind.prototype.start;
        kind.prototype.start = function (when) { felt.push(name); start.call(this, when) };
    }
    navigator.vibrate = () => felt.push("buzz");
    navigator.wakeLock.request = async () => {
        felt.push("awake");
        return { release: () => felt.push("asleep") };
    };"""
_SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_my_turn_is_heard_and_felt_until_it_is_muted(start_server, visitor):
    ada = visitor(start_server(seed=seed_where(south_acts_first)))
    ada.context.add_init_script(_SENSES)
    page = ada.page

    def felt():
        return set(page.evaluate("felt.splice(0)"))

    def play_a_trick():
        felt()
        ada.act(ada.play_until("[data-phase=play]"))
        while "buzz" not in page.evaluate("felt"):
            ada.wait_for_chance()
        return felt()

    ada.open_table()
    ada.wait_for_chance()
    assert "awake" in felt()
    for hidden in (True, False):
        page.evaluate(_SET_HIDDEN, hidden)
    assert felt() >= {"asleep", "awake"}
    ada.act(prefer=["order"])
    assert play_a_trick() == {"note", "card", "buzz"}
    ada.button("Menu").click()
    page.get_by_label("Sound", exact=True).uncheck()
    ada.button("Close").click()
    assert play_a_trick() == {"buzz"}


def test_the_ranking_is_one_tap_away_and_leads_to_the_rules(start_server, visitor):
    seed = seed_where(lambda game: south_acts_first(game) and game.deal.upcard.suit == "s")
    ada = visitor(start_server(seed=seed))
    ada.open_table()
    ada.wait_for_chance()
    ada.page.locator(".trump-fact").click()
    expect(ada.page.get_by_role("radio", name="Spades")).to_be_checked()
    assert ada.cards("dialog")[:3] == ["Js", "Jc", "As"]
    ada.assert_readable("ranking")
    ada.assert_accessible()
    ada.page.get_by_role("radio", name="Hearts").check()
    assert ada.cards("dialog")[:3] == ["Jh", "Jd", "Ah"]
    ada.page.get_by_role("link", name="All the rules").click()
    expect(ada.page.locator("h1")).to_have_text("How to play Euchre")
    ada.assert_accessible()
    ada.assert_readable("rules")


def test_choices_outlive_the_browsers_storage(server, visitor):
    ada = visitor(server)
    page = ada.page
    page.goto("/")
    with page.expect_response("**/choices"):
        page.get_by_role("radio", name="Bid Euchre").check()
    with page.expect_response("**/choices"):
        page.get_by_label("Lowest bid").select_option("1")
    page.evaluate("localStorage.clear()")
    page.goto("/")
    expect(page.get_by_role("radio", name="Bid Euchre")).to_be_checked()
    expect(page.get_by_label("Lowest bid")).to_have_value("1")


@pytest.mark.skipif(shutil.which("caddy") is None, reason="Caddy is not installed")
def test_over_https_it_can_be_installed_and_says_when_the_server_is_gone(
    start_server, visitor, tmp_path
):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        domain = f"127.0.0.1:{probe.getsockname()[1]}"
    site = SimpleNamespace(url=f"https://{domain}")
    server = start_server(public_url=site.url)
    kari = visitor(site, locale="nb-NO", ignore_https_errors=True)
    page = kari.page

    def assert_out_of_reach():
        page.goto("/games")
        expect(page.locator("h1")).to_have_text("Får ikke kontakt med bordet")
        expect(page.locator(".paper")).to_have_css("background-color", "rgb(252, 249, 240)")

    with caddy(tmp_path, domain, f"127.0.0.1:{server.port}"):
        page.goto("/")
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        manifest = kari.context.new_cdp_session(page).send("Page.getAppManifest")
        assert (manifest["errors"], manifest["url"]) == ([], f"{site.url}/manifest.webmanifest")
        server.stop()
        assert_out_of_reach()
        kari.assert_readable("offline")
        kari.assert_accessible()
        start_server(port=server.port, public_url=site.url)
        expect(page.locator("h1")).to_have_text("Mine spill")
    assert_out_of_reach()
    page.close()
    # Chromium reports each look for the server that found none.
    kari.problems[:] = [text for text in kari.problems if "Failed to load resource" not in text]

"""A command is never dropped without a word."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

# Lets a test swallow what the page sends, and cut its line.
_TAPPED_LINE = """window.line = { swallows: false };
    window.WebSocket = class extends WebSocket {
        constructor(url) { super(url); line.cut = () => this.close() }
        send(message) { if (!line.swallows) super.send(message) }
    }"""
_CUT = "() => { line.swallows = false; line.cut() }"


def test_a_command_given_while_the_line_is_down_waits_for_it(start_server, visitor):
    server = start_server()
    ada = visitor(server)
    ada.open_table(mode="friends", name="Ada")
    ada.button("Start the game").wait_for()
    server.stop()
    ada.button("Start the game").click()
    expect(ada.page.locator(".banner")).to_contain_text("will be sent when the line is back")

    start_server(port=server.port)
    ada.wait_for_chance()
    expect(ada.page.locator(".banner")).to_be_empty()
    # Chromium reports each attempt that found nobody listening.
    ada.problems[:] = [problem for problem in ada.problems if "WebSocket connection" not in problem]


def test_a_command_lost_on_its_way_is_sent_again_or_reported(server, visitor):
    ada = visitor(server)
    ada.context.add_init_script(_TAPPED_LINE)
    page = ada.page
    ada.open_table(mode="friends", name="Ada")
    ada.button("Start the game").wait_for()
    page.evaluate("line.swallows = true")
    ada.button("Start the game").click()
    page.evaluate(_CUT)
    ada.wait_for_chance()

    # Saying a thing twice is not as saying it once, so it is left to the player.
    told = page.evaluate(
        """async () => {
            const { Connection } = await import("/static/js/live/connection.js");
            return new Promise((resolve) => {
                const path = document.querySelector("#room").dataset.socket;
                const connection = new Connection(path, (message) => {
                    if (message.type === "refused") return resolve(message.text);
                    line.swallows = true;
                    connection.send({ type: "talk", phrase: "hello" });
                    line.cut();
                }, () => {});
            });
        }"""
    )
    assert "may not have arrived" in told

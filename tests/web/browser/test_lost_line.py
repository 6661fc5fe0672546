"""A command is never dropped without a word."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

# Lets a test swallow what the page sends and is sent, and cut its line.
_TAPPED_LINE = """window.line = { swallows: false };
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            line.cut = () => this.close();
            this.addEventListener("message", (event) => {
                if (line.isDeaf) event.stopImmediatePropagation();
            });
        }
        send(message) { if (!line.swallows) super.send(message) }
    }"""
_CUT = "() => { line.swallows = line.isDeaf = false; line.cut() }"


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
    ada.forgive_outage()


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


def test_what_was_said_while_the_line_was_down_is_heard_once(server, visitor):
    ada, ben = visitor(server), visitor(server)
    ben.context.add_init_script(_TAPPED_LINE)
    ben.page.goto(ada.open_table(mode="friends", name="Ada"))
    ben.page.get_by_label("Your name").fill("Ben")
    ben.page.keyboard.press("Enter")
    expect(ada.page.locator(".chair[data-at='N']")).to_contain_text("Ben")
    ada.button("Start the game").click()
    ben.button("Talk").wait_for()
    ada.button("Talk").click()

    def say(text):
        ada.page.get_by_label("Message").fill(text)
        ada.button("Send").click()
        expect(ada.page.locator(".chat .lines")).to_contain_text(text)

    say("Hello")
    expect(ben.page.get_by_role("log")).to_contain_text("Ada: Hello")
    ben.page.evaluate("line.isDeaf = true")
    say("Still there?")
    ben.page.evaluate(_CUT)
    expect(ben.page.get_by_role("log")).to_contain_text("Ada: Still there?")
    assert ben.page.get_by_role("log").text_content().count("Ada: Hello") == 1

import pytest

from euchre.cli.display.cards import card_text, sentence_text
from euchre.cli.display.output import make_console, progress, safe
from euchre.cli.display.streams import in_ascii
from euchre.rules import Card


def test_safe_text_holds_nothing_that_a_terminal_obeys():
    assert safe("Åse\r\n\x1b[2J\x9b\x07\u202eevil\ud800 ♥") == "Åse [2Jevil ♥"


def test_a_console_prints_markup_as_it_is(capsys):
    make_console().print("[bold]Ada[/nothing] :smile:")
    assert capsys.readouterr().out == "[bold]Ada[/nothing] :smile:\n"


def test_plain_spelling():
    assert in_ascii("Øst: 10♥ ± 2, José 猫") == "Oest: 10h +/- 2, Jose ?"


def test_cards_in_a_sentence_have_their_own_colours():
    styles = [card_text(Card(word)).spans[0].style for word in ("Th", "Js", "B")]
    assert len(set(styles)) == 3
    assert [span.style for span in sentence_text("10♥, J♠ or Joker? Jokeren.").spans] == styles


@pytest.mark.parametrize("is_terminal", [False, True])
def test_progress_shows_only_on_a_terminal_and_never_on_standard_output(
    capsys, monkeypatch, is_terminal
):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: is_terminal)
    with progress("[dealing]", 4) as advance:
        advance(1)
        print("result")
    output = capsys.readouterr()
    assert output.out == "result\n"
    assert ("[dealing]" in output.err and "25%" in output.err) == is_terminal

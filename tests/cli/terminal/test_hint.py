from euchre.cli.terminal.hint import hint
from euchre.language import ENGLISH
from euchre.rules import View

VIEW = View.from_facts(
    seat=3, dealer=3, upcard="Jh", hand="Jd Ah Kh Qh 9c", history="pass, pass, pass"
)


def test_a_hint_is_worded_as_the_menu_is_and_gives_the_coachs_reason():
    action, reason = hint(VIEW, ENGLISH, seed=1, wait=True)
    assert action == "Hint: Pick up and go alone."
    assert "100% of the time" in reason


def test_a_first_game_gets_a_rule_of_thumb_rather_than_a_wait(monkeypatch):
    monkeypatch.setattr("euchre.coach.is_ready", lambda rules: False)
    monkeypatch.delattr("euchre.coach.advise")
    action, caveat = hint(VIEW, ENGLISH, seed=1, wait=False)
    assert action == "Hint: Pick up and go alone."
    assert "rule of thumb" in caveat

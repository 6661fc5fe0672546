from tests.web.study.asking import ask

POSITION = "hand=JhJdAhKhQh&upcard=9h&position=1"


def test_the_address_keeps_the_tempers_and_the_answer_is_for_them(server, person):
    ada = person(server)
    drawn = ada.get(f"/advice/edit?{POSITION}&opponents=bold&edit=partner&value=timid").json()
    assert drawn["query"].endswith("partner=timid&opponents=bold")
    assert 'name="partner" value="timid" checked' in drawn["html"]
    answer = ask(ada, f"/advice/answer?{drawn['query']}").json()["html"]
    assert "a timid partner and bold opponents" in answer


def test_an_unknown_temper_is_explained(server, person):
    page = person(server).get(f"/advice?{POSITION}&partner=wild")
    assert (page.status_code, "timid, typical, bold" in page.text) == (400, True)

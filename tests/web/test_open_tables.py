"""Open tables, ratings and blocks, through real servers."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from euchre.rules import FORMS
from euchre.tables import ratings
from euchre.tables.identity import Player, digest
from euchre.tables.ratings import Finisher, RatedGame, Rating
from euchre.tables.storage import blocks, results, schema
from euchre.tables.timing import Timing
from euchre.web.routes import open_tables
from tests.web.people import play


@pytest.fixture
def start(start_server):
    def start(*database, **settings):
        timing = Timing(randomness=0, deference=0, open_move=600)
        server = start_server(*database, open_tables=True, timing=timing, **settings)
        # The engine is not what is tested, and a first run would have to compile it.
        choose = server.site.hub.bot_pool.choose
        server.site.hub.bot_pool.choose = lambda _, *rest: choose("beginner", *rest)
        return server

    return start


@pytest.fixture
def arrive(person):
    def arrive(server):
        somebody = person(server)
        assert somebody.get("/people").status_code == 200
        return somebody

    return arrive


def seated(somebody, **form):
    answer = somebody.post("/people/play", **form)
    assert answer.status_code == 303, answer.text
    return answer.headers["location"]


def section(somebody, name):
    found = re.search(f'(?s)<section id="{name}".*?</section>', somebody.get("/people").text)
    return found[0] if found else ""


def buttons(somebody, name):
    return re.findall('action="(.*?)"', section(somebody, name))


def execute(server, statement):
    with server.site.database.engine.begin() as connection:
        answer = connection.execute(statement)
        return answer.all() if answer.returns_rows else None


def test_it_is_off_unless_the_owner_turns_it_on(server, start, person):
    ada = person(server)
    assert "/people" not in ada.get("/").text
    assert (ada.get("/people").status_code, ada.post("/people/play").status_code) == (404, 404)
    assert "/people/play" in person(start()).get("/").text


def test_the_first_is_dealt_in_at_once_and_the_next_take_the_bots_seats(
    database_url, start, arrive
):
    server = start(database_url)
    ada, *others, fifth = (arrive(server) for _ in range(5))
    path = seated(ada, name="Bob")
    first = ada.visit(path)
    assert first.wait(lambda state: state["table"])["you"] == 2
    assert (first.state["can"]["help"], first.state["clock"] is None) == (False, False)
    assert seated(ada) == path
    assert [seated(other, name="bob") for other in others] == [path] * 3
    state = first.wait(lambda state: all(seat["kind"] == "human" for seat in state["seats"]))
    # The second sits against the first.
    assert [seat["name"] for seat in state["seats"]] == ["bob 3", "bob 2", "Bob", "bob 4"]
    assert "0 free seats" in section(fifth, "tables")
    assert "no seat for you" in fifth.post(buttons(fifth, "tables")[0]).text
    assert seated(fifth) != path


@pytest.mark.slow
def test_each_form_has_its_own_tables(start, arrive):
    server = start()
    for name, form in FORMS.items():
        ada, ben = arrive(server), arrive(server)
        path = seated(ada, form=name)
        assert seated(ben, form=name) == path
        state = ben.visit(path).wait(lambda state: state["table"])
        people = [at for at, seat in enumerate(state["seats"]) if seat["kind"] == "human"]
        assert len({form.seats[at].team for at in people}) == len(people) == 2
    assert len(buttons(arrive(server), "tables")) == len(FORMS)


def test_only_open_tables_are_listed_or_joined_and_names_stay_text(start, arrive):
    server = start()
    ada, ben = arrive(server), arrive(server)
    private = ada.new_table(name="open").removeprefix("/t/")
    assert buttons(ben, "tables") == []
    assert ben.post(f"/people/join/{private}").status_code == 404
    path = seated(ada, name="<i>Åse</i>")
    assert "&lt;i&gt;Åse&lt;/i&gt;</bdi>&nbsp;(1500?)" in section(ben, "tables")
    assert digest(ada.cookies["euchre"]) not in ben.get("/people").text
    (join,) = buttons(ben, "tables")
    assert [ben.post(join).headers["location"] for _ in range(2)] == [path] * 2


def test_a_table_that_fell_silent_or_is_damaged_is_passed_over(start, arrive):
    server = start()
    ada, ben = arrive(server), arrive(server)

    def listed_after(change):
        """Until it is Ada's turn, the deal and the bots' moves write over the change."""
        for _ in range(200):
            execute(server, change)
            if not (listed := buttons(ben, "tables")):
                break
        return listed

    seated(ada)
    assert listed_after(schema.events.update().values(at=schema.events.c.at - 700)) == []
    seated(ada, form="two")
    assert listed_after(sa.text("""UPDATE tables SET summary = '"open" {'""")) == []


def test_bad_requests_are_refused_in_words(start, arrive, person):
    server = start()
    ada = arrive(server)
    assert "needs its cookie" in person(server).post("/people/play").text
    assert "no form of the game called" in ada.post("/people/play", form="poker").text
    assert "at most 20" in ada.post("/people/play", name="x" * 21).text
    for path in ("join/%00", f"block/{'a' * 16}/{10**30}", f"unblock/{'a' * 16}/-1"):
        assert ada.post(f"/people/{path}").status_code == 400
    assert buttons(ada, "tables") == []


@pytest.mark.slow
def test_a_crowd_through_two_processes_is_packed_into_tables(postgres_url, start, arrive):
    servers = [start(postgres_url) for _ in range(2)]
    crowd = [arrive(servers[number % 2]) for number in range(12)]
    with ThreadPoolExecutor(len(crowd)) as threads:
        paths = list(threads.map(seated, crowd))
    places = {
        (path, each.visit(path).state["you"]) for each, path in zip(crowd, paths, strict=True)
    }
    assert len(places) == 12
    assert None not in {seat for _, seat in places}
    # Three would do. Two processes can each open one as the moment for new ids turns.
    assert len(set(paths)) <= 4


def test_a_block_keeps_two_apart_both_ways_until_it_is_lifted(database_url, start, arrive):
    server = start(database_url)
    ada, ben, cat = (arrive(server) for _ in range(3))
    shared = seated(ada, name="Ada")
    seated(ben, name="Ben")
    (block,) = buttons(ada, "met")
    assert cat.post(block).status_code == ben.post(block).status_code == 404
    assert [ada.post(block).status_code for _ in range(2)] == [303] * 2
    assert ("Ben" in section(ada, "blocked"), buttons(ada, "met")) == (True, [])
    assert section(ben, "blocked") == ""

    hers, his = seated(ada), seated(ben)
    assert len({shared, hers, his}) == 3
    for somebody, other_table in [(ada, his), (ben, hers)]:
        assert other_table not in section(somebody, "tables")
        assert somebody.post(other_table.replace("/t/", "/people/join/")).status_code == 400
        assert somebody.visit(other_table).ask("sit", seat=0, name="X")["code"] == "taken"
    cat.visit(hers).do("sit", seat=0, name="Cat")

    (unblock,) = buttons(ada, "blocked")
    ben.post(unblock)
    assert hers not in section(ben, "tables")
    ada.post(unblock)
    assert hers in section(ben, "tables")


def test_a_block_follows_a_player_who_is_joined_to_another(start, arrive):
    server = start()
    ada, ben, tablet = (arrive(server) for _ in range(3))
    seated(ada, name="Ada"), seated(ben, name="Ben")
    ada.post(buttons(ada, "met")[0])
    seated(tablet, name="Benjamin", form="six")
    old, new = (digest(each.cookies["euchre"]) for each in (ben, tablet))
    assert len(buttons(ada, "tables")) == 1
    execute(server, schema.aliases.insert().values(alias=old, player=new))
    assert buttons(ada, "tables") == []


# With an open table where one player has blocked another. Joining is last: it changes who is who.
RIGHTS = {
    #  route: (player, stranger, blocked, without a cookie)
    "GET /people": (200, 200, 200, 200),
    "POST /people/unblock/{table_id}/{seat}": (303, 303, 303, 303),
    "POST /people/block/{table_id}/{seat}": (303, 404, 404, 404),
    "POST /people/join/{table_id}": (303, 303, 400, 400),
    "POST /people/play": (303, 303, 303, 400),
}


def test_who_may_do_what(server, start, arrive, person):
    routes = open_tables.router.routes
    assert {f"{method} {each.path}" for each in routes for method in each.methods} == set(RIGHTS)
    site = start()
    player, blocked, opponent, stranger = (arrive(site) for _ in range(4))
    seated(player), seated(blocked)
    player.post(buttons(player, "met")[0])
    table_id = seated(player, form="six").removeprefix("/t/")
    seat = opponent.visit(seated(opponent, form="six")).state["you"]
    for route, statuses in RIGHTS.items():
        request = route.format(table_id=table_id, seat=seat).split()
        people = (player, stranger, blocked, person(site))
        assert tuple(each.request(*request).status_code for each in people) == statuses, route
        assert person(server).request(*request).status_code == 404


def test_blocks_have_a_limit(monkeypatch, start, arrive):
    monkeypatch.setattr(blocks, "MAX_BLOCKS", 1)
    server = start()
    ada, *others = (arrive(server) for _ in range(3))
    for each in (ada, *others):
        seated(each)
    assert [ada.post(button).status_code for button in buttons(ada, "met")] == [303, 413]


@pytest.mark.slow
def test_a_game_is_rated_once_and_the_rows_are_the_players_own(database_url, start, arrive):
    server = start(database_url)
    ada, ben = arrive(server), arrive(server)
    path = seated(ada, form="two", name="Ada")
    seated(ben, form="two", name="Ben")
    seats = [ada.visit(path), ben.visit(path)]
    play(seats, choose=lambda actions: actions[-1])
    assert seats[0].ask("rematch")["type"] == "refused"
    seats[0].ask("sit", seat=seats[0].state["you"], name="Ada L")
    rows = execute(server, sa.select(schema.results).order_by(schema.results.c.place))
    assert [(row.place, row.games) for row in rows] == [(1, 1), (2, 1)]
    winner, loser = (ada, ben) if rows[0].seat == seats[0].state["you"] else (ben, ada)
    assert all(part in section(winner, "ratings") for part in ("1605?", "+105", "Two-handed"))
    assert all(part in section(loser, "ratings") for part in ("1395?", "−105"))

    assert "new rating: 1605? (+105)" in winner.get(seats[0].state["result"]).text
    assert "did not count" in arrive(server).get(seats[0].state["result"]).text

    ada.post(buttons(ada, "met")[0])
    data = ada.get("/me/data")
    assert (len(data.json()["rows"]["results"]), len(data.json()["rows"]["blocks"])) == (1, 1)
    assert digest(ben.cookies["euchre"]) not in data.text
    kept = section(ada, "ratings")
    ben.post("/me/delete", sure="yes")
    assert ("Two-handed" in section(ben, "ratings"), section(ada, "ratings")) == (False, kept)
    assert "A guest" in section(ada, "blocked")
    adas, bens = (
        Player(id_, frozenset([id_])) for id_ in (digest(it.cookies["euchre"]) for it in (ada, ben))
    )
    assert bens.id not in str(execute(server, sa.select(schema.blocks)))
    for one, other in ((adas, bens), (bens, adas)):
        assert blocks.is_among(asyncio.run(blocks.avoided(server.site.database, one)), other.ids)
    ada.post("/me/delete", sure="yes")
    assert (
        execute(server, sa.select(schema.results))
        == execute(server, sa.select(schema.blocks))
        == []
    )


@pytest.mark.slow
def test_a_result_and_the_last_card_are_written_together(monkeypatch, start, arrive):
    def fail(connection, *_):
        connection.execute(sa.text("SELECT * FROM no_such_table"))

    server = start()
    ada, ben = arrive(server), arrive(server)
    path = seated(ada, form="two")
    seated(ben, form="two")
    seats = [ada.visit(path), ben.visit(path)]
    with monkeypatch.context() as patch:
        patch.setattr(results, "record", fail)
        with pytest.raises(AssertionError, match="unavailable"):
            play(seats, choose=lambda actions: actions[-1])
    assert execute(server, sa.select(schema.tables.c.status)) == [("playing",)]
    play(seats)
    assert len(execute(server, sa.select(schema.results))) == 2


def test_games_that_end_together_all_count_and_can_be_replayed(postgres_url, start, arrive):
    server = start(postgres_url)
    ids = [arrive(server).new_table().removeprefix("/t/") for _ in range(4)]

    def finish(number):
        finishers = [Finisher(0, "ada", 1 + number % 2), Finisher(1, f"p{number}", 2 - number % 2)]
        with server.site.database.engine.begin() as connection:
            results.record(connection, ids[number], RatedGame("two", finishers), number)

    with ThreadPoolExecutor(len(ids)) as threads:
        list(threads.map(finish, range(len(ids))))
    row = schema.results.c
    rows = execute(server, sa.select(schema.results).where(row.player == "ada").order_by(row.games))
    rating = Rating()
    for each in rows:
        result = RatedGame("two", [Finisher(0, "ada", each.place), Finisher(1, "", 3 - each.place)])
        rating = ratings.after(result, {0: rating, 1: Rating()})[0]
        assert (each.mu, each.sigma, each.games) == pytest.approx(rating)
    assert rating.games == 4

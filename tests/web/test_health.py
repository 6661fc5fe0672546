import sqlalchemy as sa


def test_it_answers_by_any_name_and_sets_no_cookie(server, person):
    answer = person(server).get("/healthz", host="10.0.0.7:8524")
    assert (answer.status_code, answer.json()) == (200, {"status": "ok"})
    assert "set-cookie" not in answer.headers
    assert person(server).request("HEAD", "/healthz").status_code == 200


def test_it_fails_while_the_database_does(database_url, start_server, person):
    server = start_server(database_url)
    statuses = []
    for old, new in [("tables", "away"), ("away", "tables")]:
        with server.site.database.engine.begin() as connection:
            connection.execute(sa.text(f"ALTER TABLE {old} RENAME TO {new}"))
        statuses.append(person(server).get("/healthz").status_code)
    assert statuses == [503, 200]

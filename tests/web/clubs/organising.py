"""Opening nights and reading their pages, as an organiser's browser does."""

import csv
import html
import io
import re
import time

from euchre.tables.timing import Timing
from tests.web.people import PATIENCE

#: The server looks after its online nights often, and no clock is held back after a start.
PROMPT = Timing(heartbeat=0.05, reconnecting=0, deference=0, randomness=0.2)


def names(count):
    return "\n".join(f"Name{number}" for number in range(1, count + 1))


def opened(person, path, **form):
    person.get(path)
    response = person.post(path, **form)
    assert response.status_code == 303, problem(response)
    return response.headers["location"].removesuffix("/desk")


def open_night(person, **form):
    return opened(person, "/nights", **{"names": names(8), **form})


def done(response):
    assert response.status_code == 303, problem(response)


def problem(response):
    found = re.findall(r'role="alert">(.*?)</p>', response.text, re.DOTALL)
    return html.unescape(" ".join(found)) or response.text[-600:]


def rows_of(person, path):
    return list(csv.reader(io.StringIO(person.get(path).content.decode("utf-8-sig"))))[1:]


def table_links(person, night, monkeypatch):
    """By table, what the QR codes on the printed cards say."""
    links = []
    with monkeypatch.context() as patch:
        patch.setattr("euchre.web.clubs.changing.qr_inline", lambda url, _: links.append(url) or "")
        patch.setattr(
            "euchre.web.security.origins.Origins.friends_url", lambda *_: "http://hall.example"
        )
        assert person.get(f"{night}/print/tables").status_code == 200
    return {n: link.removeprefix("http://hall.example") for n, link in enumerate(links, 1)}


def organisers_link(person, page):
    return re.search(r"/\w+/\w+/organise/\w+", person.get(page).text)[0]


def join(person, night, name, **form):
    person.get(night)
    done(person.post(night, name=name, **form))


def eventually(find):
    deadline = time.monotonic() + 3 * PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found

"""People who speak to a server as the browser code does, and keep all that they are sent."""

import itertools
import json
import secrets
import time
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

PATIENCE = 20


class Person:
    def __init__(self, url, **headers):
        self.url = url
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.cookies = {}
        self._open = ExitStack()
        client = httpx.Client(trust_env=False, verify=False, timeout=PATIENCE)
        self._http = self._open.enter_context(client)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._open.close()

    def request(self, method, path, headers=None, **options):
        headers = {"accept": "text/html", **self._headers(), **(headers or {})}
        headers = {name: value for name, value in headers.items() if value is not None}
        response = self._http.request(method, self.url + path, headers=headers, **options)
        self._http.cookies.clear()
        for cookie in response.headers.get_list("set-cookie"):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        return response

    def get(self, path, **headers):
        return self.request("GET", path, headers)

    def post(self, path, headers=None, **form):
        return self.request("POST", path, headers, data=form)

    def new_table(self, **form):
        response = self.post("/tables", **{"level": "beginner", **form})
        assert response.status_code == 303, response.text
        return response.headers["location"]

    def connect(self, path, headers=None, query="", **options):
        headers = {**self._headers(), **(headers or {})}
        headers = {name: value for name, value in headers.items() if value and name != "host"}
        url = f"ws{self.url.removeprefix('http')}{path}/socket{query}"
        socket = connect(url, additional_headers=headers, proxy=None, close_timeout=1, **options)
        return self._open.enter_context(socket)

    def visit(self, path, *, shuffles=True):
        if not self.cookies:
            assert self.get(path).status_code == 200
        return Seat(self.connect(path, max_queue=None), path, shuffles)

    def play_solo(self, **form):
        return self.visit(self.new_table(**form))

    def _headers(self):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"origin": self.url, "cookie": cookie or None, **self.headers}


class Seat:
    """An open socket, a player's or a watcher's."""

    def __init__(self, socket, path, shuffles):
        self.socket = socket
        self.path = path
        self.frames = []
        self.messages = []
        self.state = None
        #: This browser's randomness, by the commitment that it answered.
        self.randomness = {}
        #: The actions that `play` had acknowledged, by their place in the log.
        self.acknowledged = {}
        self._shuffles = shuffles
        self._ids = itertools.count(1)
        self.wait(lambda state: True)

    @property
    def states(self):
        return [message for message in self.messages if message["type"] == "state"]

    @property
    def legal_actions(self):
        table = self.state["table"]
        return [choice["action"] for choice in (*table["choices"], *table["picks"])]

    def receive(self, timeout=PATIENCE):
        frame = self.socket.recv(timeout)
        message = json.loads(frame)
        self.frames.append(frame)
        self.messages.append(message)
        if message["type"] == "state":
            self.state = message
            commitment = message["fairness"]["next"]
            wanted = message["fairness"]["wanted"] and commitment not in self.randomness
            if wanted and self._shuffles:
                self.randomness[commitment] = value = secrets.token_hex(16)
                self.send("randomness", commitment=commitment, value=value)
        return message

    def send(self, kind, **fields):
        message_id = next(self._ids)
        self.socket.send(json.dumps({"type": kind, "id": message_id, **fields}))
        return message_id

    def answer_to(self, message_id):
        while (message := self.receive()).get("id") != message_id:
            pass
        return message

    def ask(self, kind, **fields):
        """Send a message, at the latest step unless told otherwise, and return its answer."""
        return self.answer_to(self.send(kind, **{"step": self.state["step"], **fields}))

    def do(self, kind, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ack", answer
        return answer

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE
        while self.state is None or not condition(self.state):
            self.receive(deadline - time.monotonic())
        return self.state

    def wait_for_turn(self):
        """A partner may go alone before this seat has spoken. The turn then comes a deal later."""
        while not self.wait(lambda state: state["can"]["act"] or is_between(state))["can"]["act"]:
            step = self.state["step"]
            self.ask("ready")
            self.wait(lambda state, step=step: state["step"] > step)
        return self.state

    def close(self):
        self.socket.close()


def is_between(state):
    return state["status"] == "between"


def play(seats, choose=lambda actions: actions[0], until=lambda state: False):
    """Play for all these seats to the end of the game, or until the first is in a given state."""
    first = seats[0]
    while not until(first.state) and first.state["status"] != "over":
        step = first.state["step"]
        for seat in seats:
            state = seat.wait(lambda state, step=step: state["step"] >= step)
            if state["step"] > step:
                break
            if state["can"]["act"]:
                action = choose(seat.legal_actions)
                answer = seat.ask("act", action=action)
                if answer["type"] == "ack":
                    seat.acknowledged[answer["sequence"]] = action
                else:
                    assert answer["code"] == "stale", answer
                break
            if state["status"] == "between" and state["you"] is not None:
                seat.ask("ready")
        first.wait(lambda state, step=step: state["step"] > step)
    for seat in seats:
        seat.wait(lambda state: state["step"] >= first.state["step"])


def seat_friends(host, guests, **form):
    """A started table: the host is South, and the guests sit from North on."""
    path = host.new_table(mode="friends", **form)
    seats = [host.visit(path), *(guest.visit(path) for guest in guests)]
    for number, seat in zip((0, 1, 3), seats[1:], strict=False):
        seat.do("sit", seat=number, name=f"Guest {number}")
    seats[0].do("start")
    for seat in seats:
        seat.wait(lambda state: state["table"])
    return seats

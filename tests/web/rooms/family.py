"""A room and its people, over HTTP and sockets."""

from tests.web.people import play


def make_room(host, name="Ada", **rules):
    """The room's address and the host's socket, in a lobby for one deal against quick bots."""
    host.get("/rooms")
    path = host.post("/rooms", room="The Hansens", name=name).headers["location"]
    change(host, path, **rules)
    seat = host.visit(path)
    return seat.state["room"], seat


def change(host, path, **rules):
    answer = host.post(f"{path}/settings", **{"level": "beginner", "num_deals": "1", **rules})
    assert answer.status_code == 200, answer.text


def enter(person, room, **fields):
    assert person.get(room).status_code == 200
    answer = person.post(room, **fields)
    assert answer.status_code == 303, answer.text
    return person.visit(answer.headers["location"])


def refresh(seat):
    seat.ask("ping")
    return seat.state


def guest(seat, name):
    (found,) = (each for each in refresh(seat)["company"]["people"] if each["name"] == name)
    return found


def manage(host, power, name):
    return host.do("manage", power=power, person=guest(host, name)["number"])


def names(seat):
    return [each["name"] if each["kind"] == "human" else None for each in refresh(seat)["seats"]]


def chat_of(seat):
    refresh(seat)
    messages = (message for message in seat.messages if message["type"] == "chat")
    return [f"{line['name']}: {line['text']}" for each in messages for line in each["lines"]]


def play_a_game(seats):
    """Makers always score or are euchred, so somebody wins."""
    seats[0].do("start")
    for seat in seats:
        seat.wait(lambda state: state["table"])
    play(seats, choose=lambda actions: actions[-1])

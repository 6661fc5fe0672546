"""The people of the load test. Each has a table with three bots, and an address of their own."""

import asyncio
import random
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import httpx
import orjson
from websockets.asyncio.client import ClientConnection, connect

ORIGIN = "http://load.example"


@dataclass
class Tally:
    """What all the clients have seen."""

    #: The bots' included.
    actions: int = 0
    #: From sending an action to its acknowledgement, in seconds.
    waits: list[float] = field(default_factory=list)
    #: Each acknowledged action, by table and sequence number.
    acknowledged: dict[tuple[str, int], str] = field(default_factory=dict)


class Client:
    """Times its moves so that its table averages one action a second."""

    def __init__(self, number: int, level: str, ports: Sequence[int], tally: Tally) -> None:
        #: Set once the first table has been shown, or the client has failed.
        self.has_arrived = asyncio.Event()
        self._level = level
        self._port = ports[number % len(ports)]
        self._tally = tally
        self._headers = {"origin": ORIGIN, "x-forwarded-for": f"2001:db8:{number:x}::1"}
        self._random = random.Random(number)
        self._table_id = ""
        self._state: dict[str, Any] = {}
        self._answered = ""
        self._next_action_at = 0.0

    async def play(self, http: httpx.AsyncClient) -> None:
        """One game after another, until cancelled."""
        try:
            while True:
                await self._play_game(http)
        finally:
            self.has_arrived.set()

    async def _play_game(self, http: httpx.AsyncClient) -> None:
        address = f"127.0.0.1:{self._port}"
        form = {"level": self._level, "pace": "fast", "target_score": "21"}
        # The empty cookie keeps the shared HTTP client from sending another person's.
        response = await http.post(
            f"http://{address}/tables", data=form, headers={**self._headers, "cookie": ""}
        )
        path = response.headers["location"]
        self._table_id, self._state = path.rpartition("/")[2], {"table": None}
        headers = {**self._headers, "cookie": response.headers["set-cookie"].partition(";")[0]}
        url = f"ws://{address}{path}/socket"
        async with connect(
            url, additional_headers=headers, proxy=None, ping_interval=None, close_timeout=0
        ) as websocket:
            self._next_action_at = time.perf_counter()
            if (first := await self._receive(websocket))["type"] != "state":
                raise RuntimeError(first["text"])
            self.has_arrived.set()
            while self._state["status"] != "over":
                await self._take_turn(websocket)

    async def _take_turn(self, websocket: ClientConnection) -> None:
        state = self._state
        if state["can"]["act"]:
            await self._act(websocket)
            return
        if state["status"] == "between" and not state["seats"][state["you"]]["ready"]:
            await _send(websocket, type="ready", step=state["step"])
        while await self._receive(websocket) is not self._state:
            pass

    async def _act(self, websocket: ClientConnection) -> None:
        table = self._state["table"]
        action = self._random.choice(table["choices"][:2] + table["picks"])["action"]
        await asyncio.sleep(self._next_action_at - time.perf_counter())
        sent = time.perf_counter()
        await _send(websocket, type="act", id=1, step=self._state["step"], action=action)
        while (answer := await self._receive(websocket)).get("id") != 1:
            pass
        if answer["type"] != "ack":
            raise RuntimeError(answer["text"])
        self._tally.waits.append(time.perf_counter() - sent)
        self._tally.acknowledged[self._table_id, answer["sequence"]] = action

    async def _receive(self, websocket: ClientConnection) -> dict[str, Any]:
        message: dict[str, Any] = orjson.loads(await websocket.recv(decode=False))
        if message["type"] != "state":
            return message
        before, self._state = self._state, message
        if before["table"] and before["status"] == "playing" and message["step"] != before["step"]:
            self._next_action_at += 1
            self._tally.actions += 1
        commitment = message["fairness"]["next"]
        if message["fairness"]["wanted"] and commitment != self._answered:
            self._answered, value = commitment, secrets.token_hex(16)
            await _send(websocket, type="randomness", commitment=commitment, value=value)
        return message


async def _send(websocket: ClientConnection, **message: object) -> None:
    await websocket.send(orjson.dumps(message), text=True)

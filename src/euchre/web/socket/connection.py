"""One browser's stay at a table: what it is sent, and what is done about what it sends."""

import asyncio
import logging
import time
from dataclasses import replace
from functools import partial

import orjson
from fastapi import WebSocket

from euchre.clubs import rooms
from euchre.language import EuchreError
from euchre.rules import IllegalActionError
from euchre.tables import commands, company, matchmaking, powers, rematches
from euchre.tables.errors import NoSuchTableError, RemovedError, UnavailableError
from euchre.tables.events import Event
from euchre.tables.identity import Player, clean_name
from euchre.tables.live.table import LiveTable
from euchre.tables.purposes import Open
from euchre.tables.state import TableState
from euchre.tables.storage import blocks, players
from euchre.web.presentation.seat_names import seat_names
from euchre.web.refusals import NoCookieError, TooFastError
from euchre.web.rendering import translator_for
from euchre.web.security.limits import Allowance
from euchre.web.site import site_of
from euchre.web.socket import incoming
from euchre.web.socket.company import chat_message
from euchre.web.socket.hints import hint
from euchre.web.socket.outgoing import Json, StateMessages

CLOSE_TRY_AGAIN = 1013
CLOSE_NO_SUCH_TABLE = 4404
_CLOSE_FLOODING = 1008
_CLOSE_SERVER_ERROR = 1011

logger = logging.getLogger(__name__)


class Connection:
    """Messages wait in a short queue. A browser that falls too far behind must reconnect."""

    def __init__(self, socket: WebSocket, table: LiveTable, player: Player) -> None:
        self.player = player
        self._socket = socket
        self._table = table
        self._site = site_of(socket)
        self._translator = translator_for(socket)
        self._states = StateMessages(table, self._translator, self._site.settings.timing)
        limits = self._site.limits
        self._outbox: asyncio.Queue[str] = asyncio.Queue(limits.unsent_messages)
        self._messages = Allowance(limits.messages)
        self._refusals_for_rate = Allowance(limits.messages)
        self._talk = Allowance(limits.talk)
        self._chat_heard: int | None = None
        self._last_cover = (-1, float("-inf"))
        self._ended: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    async def run(self) -> int:
        """Serve the browser until either side has had enough, and return the closing code."""
        self._table.enter(self)
        tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._write())]
        try:
            done, _ = await asyncio.wait([self._ended, *tasks], return_when="FIRST_COMPLETED")
            return done.pop().result()
        finally:
            self._table.leave(self)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def show(self) -> None:
        try:
            commands.check_admitted(self._table.state, self.player)
            self._send(self._states.latest(self.player))
            self._show_chat()
        except (NoSuchTableError, RemovedError):
            self.dismiss()
        except Exception:
            logger.exception("A table could not be shown.")
            self._end(_CLOSE_SERVER_ERROR)

    def hear(self, seat: int, phrase: str) -> None:
        self._send({"type": "talk", "seat": seat, "phrase": phrase})

    def dismiss(self) -> None:
        self._end(CLOSE_NO_SUCH_TABLE)

    def _show_chat(self) -> None:
        state, heard = self._table.state, self._chat_heard
        if company.member(state, self.player) is None:
            return
        if state.chat and (heard is None or state.chat[-1].number > heard):
            self._send(chat_message(state, heard))
        self._chat_heard = state.sequence

    def _end(self, code: int) -> None:
        if not self._ended.done():
            self._ended.set_result(code)

    def _send(self, message: Json) -> None:
        try:
            self._outbox.put_nowait(orjson.dumps(message).decode())
        except asyncio.QueueFull:
            self._end(CLOSE_TRY_AGAIN)

    async def _write(self) -> int:
        while True:
            await self._socket.send_text(await self._outbox.get())

    async def _read(self) -> int:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            frame = received.get("bytes") or (received.get("text") or "").encode()
            allowed = self._messages.take()
            if not allowed and not self._refusals_for_rate.take():
                return _CLOSE_FLOODING
            try:
                if not allowed:
                    raise TooFastError
                message = incoming.parse(frame)
                self._send({**await self._answer(message), "id": message.id})
            except EuchreError as error:
                self._refuse(incoming.id_of(frame), error)
            # Frames that have piled up arrive without a pause, so give the others their turn.
            await asyncio.sleep(0)
        return 1000

    def _refuse(self, message_id: int | None, error: EuchreError) -> None:
        if isinstance(error, UnavailableError):
            logger.warning("The database is not answering: %s", error.cause)
        code = "illegal" if isinstance(error, IllegalActionError) else error.code
        text = error.describe(self._translator)
        self._send({"type": "refused", "id": message_id, "code": code, "text": text})

    async def _answer(self, message: incoming.Message) -> Json:
        table = self._table
        match message:
            case incoming.Bare(type="ping"):
                return {"type": "pong"}
            case incoming.AtStep(type="hint"):
                return {"type": "hint", "step": message.step, "advice": await self._hint(message)}
            case incoming.Talk():
                self._pace_talk()
                table.say(commands.speaker(table.state, self.player), message.phrase)
            case incoming.Say():
                self._pace_talk()
                await table.submit(partial(self._decide, message))
            case incoming.Cover():
                self._refuse_second_tap(message.seat)
                await table.submit(partial(self._decide, message))
                self._last_cover = message.seat, time.monotonic()
            case incoming.Sit() if table.state.options.purpose == Open():
                avoided = await blocks.avoided(self._site.database, self.player)
                await table.submit(partial(self._sit_with_strangers, message, avoided))
            case incoming.Bare(type="rematch"):
                await self._rematch()
            case _:
                await table.submit(partial(self._decide, message))
        if isinstance(message, incoming.Sit | incoming.Join) and (name := clean_name(message.name)):
            await players.rename(self._site.database, self.player, name)
            self.player = replace(self.player, name=name)
        if message.type in ("sit", "join", "manage", "rematch"):
            await rooms.keep_up(self._site.clubs, table.id, table.state)
        return {"type": "ack", "sequence": table.state.sequence}

    def _pace_talk(self) -> None:
        if not self._talk.take():
            raise TooFastError

    def _refuse_second_tap(self, seat: int) -> None:
        """With two away, the offer to cover the second comes up under the finger."""
        covered, at = self._last_cover
        if seat != covered and time.monotonic() - at < self._site.settings.timing.second_tap:
            raise commands.stale()

    def _sit_with_strangers(
        self, message: incoming.Sit, avoided: frozenset[str], state: TableState
    ) -> list[Event]:
        matchmaking.check_welcome(state, self.player, avoided)
        return self._decide(message, state)

    def _decide(self, message: incoming.Message, state: TableState) -> list[Event]:
        player, present = self.player, self._table.attendance.people
        commands.check_admitted(state, player)
        is_new = isinstance(message, incoming.Sit | incoming.Join | incoming.Claim)
        if is_new and not self._socket.state.has_cookie:
            raise NoCookieError
        match message:
            case incoming.Act():
                return commands.act(state, player, message.step, message.action)
            case incoming.AtStep(type="undo"):
                return commands.undo(state, player, message.step)
            case incoming.AtStep(type="ready"):
                return commands.ready(state, player, message.step)
            case incoming.Randomness():
                return commands.contribute(state, player, message.commitment, message.value)
            case incoming.Sit():
                return commands.sit(state, player, message.seat, message.name)
            case incoming.Join():
                return company.join(state, player, message.name)
            case incoming.Claim():
                return company.claim(state, player, message.person, present)
            case incoming.Say():
                return company.say(state, player, message.text)
            case incoming.Agree():
                return company.agree_to_hints(state, player, message.on)
            case incoming.Manage():
                return powers.use(state, player, message.power, message.person, present)
            case incoming.AtStep(type="swap"):
                return powers.swap_partners(state, player, message.step, present)
            case incoming.AtStep(type="rotate"):
                return powers.rotate(state, player, message.step, present)
            case incoming.Cover():
                return commands.cover(state, player, message.seat, self._table.away)
            case incoming.Pace():
                return commands.set_pace(state, player, message.pace)
            case incoming.Bare(type="stand"):
                return commands.stand(state, player)
            case incoming.Bare(type="start"):
                return powers.start(state, player, present)
            case incoming.Bare(type="reclaim"):
                return commands.reclaim(state, player)
        raise AssertionError(message.type)

    async def _hint(self, message: incoming.AtStep) -> Json:
        view = commands.view_for_hint(self._table.state, self.player, message.step)
        if not self._site.hints.of(self._socket).take():
            raise TooFastError
        bot_pool = self._site.hub.bot_pool
        names = seat_names(self._table.state.names, self._translator)
        return await bot_pool.search(partial(hint, view, self._translator, bot_pool.effort, names))

    async def _rematch(self) -> None:
        table = self._table
        await self._site.hub.open_next(table, rematches.ask(table.state, self.player))

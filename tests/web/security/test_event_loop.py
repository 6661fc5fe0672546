"""Windows' own loop is tried under Wine, by .ci/windows."""

import asyncio
import socket

import pytest

from euchre.web.security.event_loop import accept_in_the_end


def accepting(*outcomes):
    waiting = list(outcomes)

    async def accept():
        if isinstance(outcome := waiting.pop(0), OSError):
            raise outcome
        return outcome

    return accept


def test_failed_connections_do_not_end_the_listening():
    with socket.socket() as listener:
        accept = accepting(ConnectionAbortedError(), OSError("no memory"), "visitor")
        assert asyncio.run(accept_in_the_end(accept, listener)) == "visitor"
    with pytest.raises(ConnectionAbortedError):
        asyncio.run(accept_in_the_end(accepting(ConnectionAbortedError(), "visitor"), listener))

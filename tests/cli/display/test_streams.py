import errno
from types import SimpleNamespace

import pytest

from euchre.cli.display import streams

INVALID = OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize(
    ("system", "error", "is_closed"),
    [
        ("nt", INVALID, True),
        ("nt", OSError(errno.EINVAL, "Invalid argument", "bad?.egn"), False),
        ("posix", INVALID, False),
        ("posix", BrokenPipeError(), True),
    ],
)
def test_a_closed_pipe_is_known_on_windows_too(monkeypatch, capsys, system, error, is_closed):
    monkeypatch.setattr(streams, "os", SimpleNamespace(name=system))
    assert streams.is_closed_pipe(error) is is_closed

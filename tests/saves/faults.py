"""Makes the Nth call to the operating system that a write depends on go wrong."""

import errno
import os
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

CALLS = ("mkdir", "open", "write", "fsync", "link", "replace", "unlink")


@contextmanager
def failing(step, fault, links=True):
    """Gives the list of calls made. `killed` ends the process, with half of any data written."""
    made, real = [], {name: getattr(os, name) for name in CALLS}

    def call(name, *arguments, **options):
        made.append(name)
        if name == "link" and not links:
            raise OSError(errno.ENOTSUP, "no links here")
        is_full = fault == "full" and len(made) > step and name in ("write", "link", "fsync")
        if len(made) - 1 != step and not is_full:
            return real[name](*arguments, **options)
        if name == "write":
            written = real[name](arguments[0], arguments[1][: len(arguments[1]) // 2])
        if fault == "killed":
            os._exit(9)
        if fault == "short":
            return written if name == "write" else real[name](*arguments, **options)
        code = errno.ENOSPC if fault == "full" else errno.EIO
        raise OSError(code, os.strerror(code))

    with ExitStack() as patches:
        for name in CALLS:
            patches.enter_context(patch.object(os, name, lambda *a, name=name, **k: call(name, *a, **k)))
        yield made

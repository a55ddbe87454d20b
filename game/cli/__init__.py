"""The `spheres` command."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from itertools import pairwise

from game.cli.arguments import INTERRUPTED
from game.files.settings import load_settings
from game.text.translation import LANGUAGES, system_language, use_language

CLOSED_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a file or a pipe a code page that has no minus sign.
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            # A name that the terminal cannot show must not end the run.
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")
    try:
        try:
            return _run(argv)
        finally:
            print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Windows calls a closed pipe an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename:
            raise
        for number in (1, 2):  # or Python would try them again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), number)
        return CLOSED_PIPE


def _run(argv: Sequence[str] | None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    words = sys.argv[1:] if argv is None else argv
    use_language(_language(words))
    # Each is imported only when it is wanted, so that the window opens sooner.
    if not words:
        gc.disable()  # until the window opens: loading code makes no garbage worth looking for
        from game.ui.launch import run_window

        return run_window()
    from game.cli.commands import run_command

    return run_command(words)


def _language(argv: Sequence[str]) -> str:
    """Found before the arguments are parsed, so that help and errors are in it too."""
    words = [part for word in argv for part in word.split("=", 1)]
    asked = [code.lower() for flag, code in pairwise(words) if flag == "--lang"]
    wishes = (*reversed(asked), load_settings().language)
    return next((code for code in wishes if code in LANGUAGES), None) or system_language()

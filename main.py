"""Annealab: arguments in, a window or a command out."""

import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path

# Installed, this file is annealab.main; its own folder makes `engine` and `gui` importable.
sys.path.insert(0, str(Path(__file__).resolve().parent))

BAD_INPUT, INTERRUPTED = 2, 130
NEEDING_QT = {None: "gui.launch", "render": "gui.export.command"}


def main(words: Sequence[str] | None = None) -> int:
    # numpy's idle threads spin, and would take a core from the annealing or the drawing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a console may lack Greek or Chinese; a file must not
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")

    from engine.child import Cancelled
    from engine.commands.arguments import parse
    from engine.text import InputError

    arguments = parse(sys.argv[1:] if words is None else words)
    module = NEEDING_QT.get(arguments.command, f"engine.commands.{arguments.command}")
    try:
        return importlib.import_module(module).run(arguments)
    except InputError as error:
        option = getattr(error, "option", "")
        print(f"annealab: {error}" + (f"; use {option}" if option else ""), file=sys.stderr)
        return BAD_INPUT
    except (KeyboardInterrupt, Cancelled):
        return INTERRUPTED
    except BrokenPipeError:  # as in `annealab settings | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


if __name__ == "__main__":
    sys.exit(main())

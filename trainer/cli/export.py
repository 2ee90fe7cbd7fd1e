"""`tokendrill export`: Anki notes, a sheet of weak points, or the whole history."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TextIO

from trainer.cli.decks import reading_coach
from trainer.cli.options import add_decks
from trainer.cli.output import warn
from trainer.cli.streams import printing
from trainer.errors import Fault
from trainer.files.moving import draft_of, move
from trainer.progress.anki import anki_notes
from trainer.progress.exchange import write_history
from trainer.views.weak_points import weak_points_sheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "anki: notes to import; sheet: your weak points in Markdown; json: your whole history"
    parser.add_argument("what", choices=("anki", "sheet", "json"), help=summary)
    summary = "write here (default: standard output)"
    parser.add_argument("-o", "--output", default="-", metavar="FILE", help=summary)
    add_decks(parser)


def run(args: argparse.Namespace) -> int:
    coach = reading_coach(args.deck)
    with _writing(args.output) as stream:
        if args.what == "json":
            write_history(coach.log, stream)
        else:
            stream.write(
                anki_notes(coach.bank.decks) if args.what == "anki" else weak_points_sheet(coach)
            )
    if args.output != "-":
        warn(f"Wrote {args.output}.")
    return 0


@contextmanager
def _writing(name: str) -> Iterator[TextIO]:
    """An earlier export is replaced only once the new one is whole."""
    if name == "-":
        with printing():
            yield sys.stdout
        return
    try:
        path = Path(name).expanduser().resolve()
        if path.is_dir():
            raise Fault("this is a folder", "Name a file inside it.", name)
        if path.is_file():
            if path.suffix.lower() in (".yaml", ".yml"):
                raise Fault("this looks like a deck, and would be lost", "Name another file.", name)
            with path.open("rb") as old:
                if old.read(15) == b"SQLite format 3":
                    raise Fault("this is a database, and would be lost", "Name another file.", name)
        # A device or a pipe has to be written to where it is.
        in_place = Path(name).exists() and not path.is_file()
        with nullcontext(Path(name)) if in_place else draft_of(path) as draft:
            with draft.open("w", encoding="utf-8", newline="\n") as stream:
                yield stream
            if not in_place:
                move(draft, path)
    except (OSError, ValueError, RuntimeError) as error:
        problem = f"this cannot be written ({getattr(error, 'strerror', None) or error})"
        raise Fault(problem, "Name a file in a folder that exists and has room.", name) from None

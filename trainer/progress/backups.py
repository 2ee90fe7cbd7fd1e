"""A few verified copies of the progress file, one a day, and going back to one."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from trainer.errors import Fault
from trainer.files.moving import draft_of, move
from trainer.progress.database import CACHE_NAME, Damaged, connect, guarded
from trainer.progress.log import Log

KEPT = 5


def verify(path: Path) -> None:
    """Read the whole file, and raise `Damaged` unless all of it is sound."""
    with closing(connect(path)) as connection, guarded(path):
        (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
        unreadable = "SELECT 1 FROM events WHERE NOT json_valid(data) OR datetime(at) IS NULL"
        unreadable += " UNION ALL SELECT 1 FROM settings WHERE NOT json_valid(value)"
        if verdict != "ok" or connection.execute(unreadable).fetchone():
            raise Damaged(path, "damaged")


def _opened(path: Path) -> closing[Log]:
    """Unlike `Log.open`, this never creates the file."""
    return closing(Log(connect(path), path))


def is_sound(path: Path) -> bool:
    """Slower than `verify`, as it also reads each event as the app would."""
    try:
        verify(path)
    except Damaged:
        return False
    with _opened(path) as log:
        list(log.events()), log.settings()
        return not log.unreadable


def backups_of(path: Path) -> list[Path]:
    """Newest first."""
    return sorted(path.with_name("backups").glob("progress-*.sqlite3"), reverse=True)


def _copy(source: Path, target: Path) -> None:
    """Through SQLite, which sees a consistent file even while another process writes to it."""
    with draft_of(target) as draft:
        with (
            closing(connect(source)) as old,
            guarded(target),
            closing(sqlite3.connect(draft)) as new,
        ):
            old.backup(new)
        try:
            verify(draft)
        except Damaged:
            raise Damaged(source, "damaged") from None
        with guarded(target):
            move(draft, target)


def _includes(path: Path, backup: Path) -> bool:
    """Whether the file has all that the backup has. One that was deleted and begun anew has not."""
    with suppress(Damaged), _opened(backup) as old, _opened(path) as new:
        return old.head() == (0, "") or new.holds(*old.head())
    return True


def back_up(path: Path, now: datetime) -> None:
    """Today's copy is replaced, and older ones dropped, only once the new one is verified."""
    folder = path.with_name("backups")
    with guarded(folder):
        folder.mkdir(exist_ok=True)
        today = folder / f"progress-{now:%Y-%m-%d}.sqlite3"
        if today.exists() and not _includes(path, today):
            move(today, today.with_stem(f"{today.stem}-before-{now:%H%M%S}"))
        _copy(path, today)
        for backup in backups_of(path):
            # Made while the clock was ahead, it would pass for the newest from now on.
            if backup.name > today.name:
                move(backup, today.with_stem(backup.stem.replace("progress", f"{today.stem}-as")))
        for old in backups_of(path)[KEPT:]:
            old.unlink(missing_ok=True)


def newest_sound_backup(path: Path) -> Path | None:
    for backup in backups_of(path):
        with suppress(Fault):
            verify(backup)
            return backup
    return None


def _gather(sources: list[Path], target: Path) -> int:
    """All that can be read of them, in which later settings win. Counts what the last one adds."""
    added = 0
    with closing(Log.open(target)) as new:
        for source in sources:
            try:
                with _opened(source) as old:
                    events, settings = list(old.as_they_arrived()), old.settings()
            except Damaged:
                events, settings = [], {}
            added = new.merge(events, {})
            new.save_settings(**settings)
    return added


def restore(path: Path, backup: Path | None, now: datetime) -> tuple[Path | None, int]:
    """Make the file anew, from a backup and from whatever can still be read of it.

    Gives where the damaged file is now kept, and how many events only it had.
    """
    aside = None
    with draft_of(path) as draft, guarded(path):
        saved = _gather([file for file in (backup, path) if file and file.exists()], draft)
        path.with_name(CACHE_NAME).unlink(missing_ok=True)
        if path.exists():
            aside = path.with_name(f"damaged-{now:%Y-%m-%d-%H%M%S}-{os.getpid()}.sqlite3")
            move(path, aside)
        # A journal left by a crash belongs to the old file, and would be played into the new.
        if (journal := Path(f"{path}-journal")).exists():
            move(journal, Path(f"{aside or path}.journal"))
        move(draft, path)
    return aside, saved if aside else 0

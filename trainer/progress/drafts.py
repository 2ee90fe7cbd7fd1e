"""Half-typed answers, a small file each.

They are written at every key, so that no way of ending the program can lose one. That is too often
for the log, which waits for the disk and never forgets.
"""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from trainer.files.moving import write_whole
from trainer.progress.database import guarded


class Drafts:
    def __init__(self, folder: Path | None) -> None:
        """With no folder, nothing is kept."""
        self._folder = folder

    def all(self) -> dict[str, str]:
        """By question, newest first. A file that cannot be read is passed over."""
        found = []
        for path in self._folder.glob("*.json") if self._folder else ():
            with suppress(OSError, ValueError, KeyError, TypeError):
                draft = json.loads(path.read_bytes())
                found.append((path.stat().st_mtime, str(draft["question"]), str(draft["text"])))
        return {question: text for _, question, text in sorted(found, reverse=True)}

    def get(self, question: str) -> str:
        return self.all().get(question, "")

    def keep(self, question: str, text: str) -> None:
        """A blank text drops the draft."""
        if self._folder is None:
            return
        path = self._folder / f"{sha256(question.encode()).hexdigest()[:16]}.json"
        with guarded(path):
            if not text.strip():
                path.unlink(missing_ok=True)
                return
            self._folder.mkdir(exist_ok=True)
            write_whole(path, json.dumps({"question": question, "text": text}))

"""An import: the cards of a file merged into their deck, key by key.

A key changes only if the file has changed it since the last import and the learner has not.
Nothing is ever removed, and a question that the learner deleted stays deleted.
"""

from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any

from trainer.decks.cards.card import CardFile, tidy
from trainer.decks.cards.destination import destination, source_of
from trainer.decks.cards.matching import match
from trainer.decks.cards.questions import FreeIds, question_keys
from trainer.decks.cards.receipts import Receipt
from trainer.decks.editing import DeckText, Keys, as_list, checked, open_deck, save, written
from trainer.decks.reader import FORMAT, Drills

MOST_FOLLOW_UP_DEPTH = 10

_PREAMBLE = "# Edit this freely: importing the file again keeps your changes.\n"


@dataclass
class Import:
    """What importing would do. Nothing is written until `save`."""

    found: CardFile
    deck: str
    path: Path
    added: int = 0
    updated: int = 0
    kept: list[str] = field(default_factory=list)
    """The ids of questions that both sides changed, where the learner's version stands."""
    gone: int = 0
    """How many of the deck's imported questions are no longer in the file."""
    writes: dict[Path, str] = field(default_factory=dict)

    @property
    def already_here(self) -> int:
        return len(self.found.cards) - self.added - self.updated

    def save(self) -> None:
        for path, text in self.writes.items():
            save(path, text)


def plan_import(found: CardFile, drills: Drills, name: str | None = None) -> Import:
    to = destination(found, name, drills)
    before = to.receipt or Receipt(to.deck, "", {}, {})
    result = Import(found, to.deck, to.path)
    deck = open_deck(to.path, drills) if to.exists else None
    present = _present_ids(deck, to.deck) if deck else {}
    ids = _ids(found, before, deck)
    questions = {id: question_keys(card) for id, card in zip(ids, found.cards, strict=True)}
    new = []
    for id, keys in questions.items():
        if deck and id in present:
            _update(result, deck, present[id], before.questions.get(id, {}), keys)
        elif not deck or id not in before.questions:
            new.append(id)
    result.added = len(new)
    result.gone = len((before.questions.keys() & present.keys()) - questions.keys())
    additions = _nested(new, questions, _parents(found, ids), present)
    if deck:
        # Where a follow-up and a question go in at one place, the follow-up must come first.
        for parent in sorted(additions, key=lambda id: -deck.line_of(id) if id else 0):
            deck.append(additions[parent], parent)
        if (text := deck.result()) != deck.file.text:
            result.writes[to.path] = text
    else:
        title = name or tidy(PurePath(source_of(found)).stem.replace("_", " ")) or "Cards"
        text = new_deck(to.deck, tidy(title[0].upper() + title[1:]), additions[None])
        result.writes[to.path] = checked(_PREAMBLE + text, found.name, drills)
    keyed = {card.key: id for id, card in zip(ids, found.cards, strict=True) if card.key}
    receipt = Receipt(to.deck, source_of(found), before.questions | questions, before.keys | keyed)
    if receipt != before:
        result.writes[receipt.path] = receipt.text()
    return result


def new_deck(id: str, title: str, questions: list[Keys]) -> str:
    keys = {"format": str(FORMAT), "id": id, "title": title or id, "questions": questions}
    return f"{written(keys, 0)}\n"


def _present_ids(deck: DeckText, deck_id: str) -> dict[str, str]:
    """Each question's id now, by that id and by any that it had before."""
    present = {}
    for id, keys in deck.questions.items():
        for old in as_list(keys.get("formerly")):
            present[old.removeprefix(f"{deck_id}/")] = id
    return present | {id: id for id in deck.questions}


def _ids(found: CardFile, before: Receipt, deck: DeckText | None) -> list[str]:
    matched = match(found.cards, before)
    questions = deck.questions if deck else {}
    by_hand = {
        keys.get("prompt"): id
        for id, keys in questions.items()
        if id not in before.questions and "formerly" not in keys and "kind" not in keys
    }
    free = FreeIds((*before.questions, *questions))
    return [
        matched.get(index) or by_hand.pop(card.prompt, None) or free.for_card(card)
        for index, card in enumerate(found.cards)
    ]


def _update(result: Import, deck: DeckText, id: str, before: Keys, now: Keys) -> None:
    mine = deck.questions[id]
    changed = [
        key for key in {**now, **before} if now.get(key) not in (before.get(key), mine.get(key))
    ]
    theirs = [key for key in changed if mine.get(key) == before.get(key)]
    if "answer" in changed and "answer" not in theirs:
        theirs = [key for key in theirs if key != "seconds"]
    for key in theirs:
        deck.set(id, key, now.get(key))
    result.updated += bool(theirs)
    if set(changed) - {*theirs, "seconds"}:
        result.kept.append(id)


def _parents(found: CardFile, ids: list[str]) -> dict[str, str]:
    latest: dict[str, tuple[str, int]] = {}
    parents = {}
    for id, card in zip(ids, found.cards, strict=True):
        parent, depth = latest.get(card.follows, ("", -1))
        if parent and depth < MOST_FOLLOW_UP_DEPTH:
            parents[id] = parent
        latest[card.prompt] = (id, depth + 1 if id in parents else 0)
    return parents


def _nested(
    new: list[str], questions: dict[str, Any], parents: dict[str, str], present: dict[str, str]
) -> dict[str | None, list[Keys]]:
    """The new questions, by the question already in the deck that they follow up, if any."""
    entries = {id: {"id": id, **questions[id]} for id in new}
    additions: dict[str | None, list[Keys]] = {}
    for id, keys in entries.items():
        if (parent := parents.get(id, "")) in entries:
            entries[parent].setdefault("follow_ups", []).append(keys)
        else:
            additions.setdefault(present.get(parent), []).append(keys)
    return additions

"""Setups that were changed and then left with Back. A row is [slot, setup]."""

import json

from starkeeper import TYPE_CHECKING
from starkeeper.storage.documents import Documents, encode
from starkeeper.storage.saves import parse_setup
from starkeeper.storage.setup import Setup

if TYPE_CHECKING:
    from collections.abc import Iterator

_DOCUMENT = "drafts"


def find(documents: Documents, slot: str) -> Setup | None:
    documents.check(_DOCUMENT)
    lead = _lead(slot)
    for row in documents.rows(_DOCUMENT):
        if row.startswith(lead):
            try:
                return parse_setup(json.loads(row)[1])
            except ValueError:
                break
    return None


def keep(documents: Documents, slot: str, setup: Setup | None) -> None:
    """None forgets the slot's draft."""
    documents.check(_DOCUMENT)
    lead = _lead(slot)

    def rows() -> "Iterator[bytes]":
        yield from (row for row in documents.rows(_DOCUMENT) if not row.startswith(lead))
        if setup:
            yield encode([slot, setup.as_json()])

    documents.rewrite(_DOCUMENT, rows)


def _lead(slot: str) -> bytes:
    """How a slot's row begins. With forty pads, parsing the others would take too long."""
    return encode([slot])[:-1] + b","

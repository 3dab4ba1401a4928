import json
from typing import Any

from . import _orders, constants
from .key import _names


class Event:
    def __init__(self, type: int, **fields: Any) -> None:
        self.type = type
        self.__dict__.update(fields)


def get() -> list[Event]:
    events = []
    for fields in json.loads(_orders.page.takeEvents()):
        if "name" in fields:
            _names[fields["key"]] = fields.pop("name")
        events.append(Event(getattr(constants, fields.pop("type")), **fields))
    return events

"""Turns the library's descriptions, which are JSON, into Python's objects.

A class declares the fields that it knows, with their types. Any other field is kept too, as the plain value that it is.
"""

import json
from collections.abc import Callable
from functools import cache
from types import SimpleNamespace
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

Reader = Callable[[Any], Any]
AnyRecord = TypeVar("AnyRecord", bound="Record")


class Record(SimpleNamespace):
    """Has an attribute for each field that the library describes. `vars` gives them all."""


def with_declared_types(declared: type, fields: dict[str, Any]) -> dict[str, Any]:
    """Changes each field that holds objects of its own, such as a point, to the type that a class declares for it."""
    for name, read in field_readers(declared).items():
        if name in fields:
            fields[name] = read(fields[name])
    return fields


@cache
def field_readers(declared: type) -> dict[str, Reader]:
    readers = {name: reader_of(hint) for name, hint in get_type_hints(declared).items()}
    return {name: read for name, read in readers.items() if read}


def reader_of(hint: Any) -> Reader | None:
    """None for a type that JSON gives as it is."""
    if get_origin(hint) is list:
        read_item = reader_of(get_args(hint)[0])
        return read_item and (lambda items: [read_item(item) for item in items])
    if get_origin(hint) is None and issubclass(hint, Record):
        return lambda fields: hint(**with_declared_types(hint, fields))
    if is_named_tuple(hint):
        return lambda fields: hint._make(fields[name] for name in hint._fields)
    # A union with None, for a field that only some records have.
    return reader_of(get_args(hint)[0]) if type(None) in get_args(hint) else None


def is_named_tuple(hint: Any) -> bool:
    return hasattr(hint, "_fields")


def records_of(declared: type[AnyRecord], described: str) -> list[AnyRecord]:
    return [declared(**with_declared_types(declared, fields)) for fields in json.loads(described)]

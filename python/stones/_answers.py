"""Answers as Python objects."""

import html
import json
import reprlib
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any

from ._errors import InputError, LimitError
from ._questions import Question
from ._settings import keyword_of

NUMBER_TAG = "\ud800"
# An answer that took longer, or is larger, is shown in a notebook from its fields, and not worked out again in words.
QUICK_SECONDS = 1
SHORT_BYTES = 100_000
TABLE_FIELDS = ("rows", "records", "counts", "coalitions", "moves", "games")


class Record(dict[str, Any]):
    """A JSON object, whose fields are attributes as well."""

    __slots__ = ()
    __module__ = "stones"

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name if name in self else name.removesuffix("_")]
        except KeyError:
            raise AttributeError(f"there is no field {name!r}, only {reprlib.repr(list(self))}") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *(keyword_of(name) for name in self if name.isidentifier())]


def native(pairs: list[tuple[str, Any]]) -> Any:
    if len(pairs) != 1 or pairs[0][0] != NUMBER_TAG:
        return Record(pairs)
    number = pairs[0][1]
    if isinstance(number, str):
        return Decimal(number)
    parts = [int(digits, 16) for digits in number]
    return parts[0] if len(parts) == 1 else Fraction(parts[0], parts[1])


decode = json.JSONDecoder(object_pairs_hook=native).decode


def rows_of(question: Question) -> Iterator[Record]:
    """Each row stands on a line of its own."""
    rest = b""
    for piece in question.pieces("fields"):
        *lines, rest = (rest + piece).split(b"\n")
        yield from (decode(line.rstrip(b",").decode()) for line in lines if line.startswith(b"    {"))


def spread(row: dict[str, Any], names: list[str]) -> dict[str, Any]:
    """A column for each seat's payoff, and for each field of an object."""
    columns: dict[str, Any] = {}
    for field, value in row.items():
        if field == "payoff" and isinstance(value, list) and len(value) == len(names):
            columns |= {
                name if name not in row else f"payoff_{name}": item for name, item in zip(names, value, strict=True)
            }
        else:
            columns |= value if field == "for" else {field: value}
    return columns


class Answer:
    """Its attributes are the command's JSON fields, and `print` gives it in words.

    Each form is worked out when it is first wanted, and then kept.
    """

    __module__ = "stones"

    def __init__(self, question: Question, can_plot: bool, has_fields: bool) -> None:
        self._can_plot = can_plot
        self._has_fields = has_fields
        self._is_quick = True
        # Asking again must not write files, nor repeat notes.
        files = ["strategy"] if dict(question.settings).get("strategy") else []
        self._again = question.changed("output", "plot", "resume", "format", "json", *files, quiet="")
        if question.has("format", "json", "output") or not has_fields or question.command == "play":
            document = question.document("asked")
            if not question.has("output"):
                self._text = document
        else:
            self._fields = self._read(question)

    def _read(self, question: Question) -> Record:
        started = time.monotonic()
        document = question.document("fields")
        self._is_quick = time.monotonic() - started < QUICK_SECONDS and len(document) < SHORT_BYTES
        fields: Record = decode(document)
        if isinstance(played := fields.get("simulation"), dict):
            self._again = self._again.changed(seed=str(played["seed"]))
        return fields

    @cached_property
    def _fields(self) -> Record:
        return self._read(self._again) if self._has_fields and self._again.command != "play" else Record()

    @cached_property
    def _text(self) -> str:
        return self._again.document("asked")

    @cached_property
    def _markup(self) -> str:
        if not self._has_fields:
            return f'<iframe srcdoc="{html.escape(self._text)}" title="stones" width="100%" height="700"></iframe>'
        if not self._is_quick or self._again.command == "play":
            return f"<pre>{html.escape(repr(self) if self._fields else self._text)}</pre>"
        with tempfile.TemporaryDirectory() as folder, suppress(InputError, LimitError):
            picture = Path(folder, "plot.svg")
            if self._can_plot:
                return self._again.changed(plot=str(picture)).document("part") + picture.read_text(encoding="utf-8")
        return self._again.document("part")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._fields.__getattr__(name)

    def __dir__(self) -> list[str]:
        return ["to_dict", "to_pandas", *map(keyword_of, self._fields)]

    def __str__(self) -> str:
        return self._text.removesuffix("\n")

    def __repr__(self) -> str:
        fields = vars(self).get("_fields", {})
        brief = (f"{name}={reprlib.repr(value)}" for name, value in fields.items() if name != "rules")
        return f"<stones.{self._again.command}: {', '.join(brief) or 'print it to read it'}>"

    def _repr_html_(self) -> str:
        return f'<div style="max-width: 50em; overflow-x: auto">{self._markup}</div>'

    def to_dict(self) -> Record:
        return self._fields

    def to_pandas(self) -> Any:
        """The main table, with exact values as Fractions. Values by state or by seat make one row for each."""
        import pandas

        fields = self._fields
        names = fields.get("rules", {}).get("names") or []
        if rows := next((fields[name] for name in TABLE_FIELDS if isinstance(fields.get(name), list)), None):
            return pandas.DataFrame([spread(row, names) for row in rows])
        if "win" in fields:
            return pandas.DataFrame(
                {"win": fields.win, "visits": fields.visits}, index=names or range(1, len(fields.win) + 1)
            )
        by_state = ("last", "absorption", "visits", "stationary", "return_steps", "distribution")
        if columns := {name: fields[name] for name in by_state if fields.get(name)}:
            return pandas.DataFrame(columns)
        if isinstance(fields.get("values"), list):
            first = fields.get("from") or 0
            return pandas.DataFrame({"value": fields["values"]}, index=range(first, first + len(fields["values"])))
        return pandas.DataFrame([{name: value for name, value in fields.items() if name != "rules"}])

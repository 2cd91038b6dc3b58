"""From Python's values to the text of flags and files."""

import csv
import io
import keyword
import os
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any, TypedDict

from ._errors import InputError


class Flag(TypedDict):
    name: str
    value: str
    help: str
    repeated: bool
    optional: bool


def keyword_of(flag: str) -> str:
    return flag.replace("-", "_") + ("_" if keyword.iskeyword(flag) else "")


def is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def text_of(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return f"{Decimal(value):f}"  # str() refuses a long number.
    if isinstance(value, Fraction):
        return text_of(value.numerator) + ("" if value.denominator == 1 else f"/{text_of(value.denominator)}")
    if isinstance(value, float):
        return f"{Decimal(repr(float(value))).to_integral():f}" if value.is_integer() else repr(float(value))
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, range) and value.step == 1 and value.start + 1 < value.stop:
        return f"{text_of(value.start)}..{text_of(value.stop - 1)}"
    if isinstance(value, set | frozenset):
        value = sorted(value)
    return ",".join(map(text_of, value)) if is_list(value) else str(value)


def uses_of(flag: Flag, value: Any) -> list[str]:
    """The value of each use of the flag that a keyword stands for."""
    if value is None or value is False:
        return []
    if value is True and (not flag["value"] or flag["optional"]):
        return [""]
    if not flag["value"] or value is True:
        wanted = flag["value"] or "True or False"
        raise InputError(f"{keyword_of(flag['name'])}={value!r}: give {wanted}", flag["name"])
    if isinstance(value, Mapping):
        return [f"{text_of(key)}={text_of(item)}" for key, item in value.items()]
    if not flag["repeated"] or not is_list(value):
        return [text_of(value)]
    items = list(value)
    is_one_list = "=" not in flag["value"] and items and not any(map(is_list, items))
    return [text_of(items)] if is_one_list else [text_of(item) for item in items]


def csv_of(heading: list[str], rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL)
    writer.writerows([heading, *([text_of(cell) for cell in row] for row in rows)])
    return text.getvalue()


def graph_text(graph: Any) -> str:
    """From a list of pairs, or anything whose `edges` is one."""
    return csv_of(["from", "to"], getattr(graph, "edges", graph))


def chain_text(chain: Any) -> str:
    """Each kind is known by what it can do, so that none of their libraries is imported."""
    if hasattr(chain, "to_csv"):
        return str(chain.to_csv(index="from" not in chain.columns))
    if hasattr(chain, "tocoo"):
        entries = chain.tocoo()
        lines = zip((entries.row + 1).tolist(), (entries.col + 1).tolist(), entries.data.tolist(), strict=True)
        sizes = f"{entries.shape[0]} {entries.shape[1]} {len(entries.data)}\n"
        return (
            "%%MatrixMarket matrix coordinate real general\n" + sizes + "".join(f"{i} {j} {p}\n" for i, j, p in lines)
        )
    if isinstance(chain, Mapping) and all(isinstance(row, Mapping) for row in chain.values()):
        return csv_of(["from", "to", "probability"], ((a, b, p) for a, row in chain.items() for b, p in row.items()))
    rows = chain.tolist() if hasattr(chain, "tolist") else chain
    rows = list(rows) if is_list(rows) else []
    if not rows or not all(map(is_list, rows)):
        raise InputError(
            "a chain is a file's path, a list of rows, an array, a sparse matrix, a frame or a dict of dicts"
        )
    return "[" + ",\n".join(f"[{', '.join(map(text_of, row))}]" for row in rows) + "]"

from collections.abc import Hashable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

_Number: TypeAlias = int | float | Fraction | Decimal | str
_Pay: TypeAlias = _Number | Sequence[_Number] | None

version: str

def commands() -> str: ...

class Call:
    def __init__(
        self, command: str, settings: list[tuple[str, str]], form: str, rules: object, data: str | None
    ) -> None: ...
    def read(self, listener: object, /) -> bytes | None: ...
    def close(self) -> None: ...

class Move:
    state: Hashable
    label: object
    next: int | None
    pay: _Pay
    def __init__(self, state: Hashable, label: object = None, *, next: int | None = None, pay: _Pay = None) -> None: ...

class Chance:
    weight: _Number
    state: Hashable
    label: object
    next: int | None
    pay: _Pay
    def __init__(
        self, weight: _Number, state: Hashable, label: object = None, *, next: int | None = None, pay: _Pay = None
    ) -> None: ...

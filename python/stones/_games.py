"""A user's game, in the one shape that the solver asks."""

import copy
import dis
import inspect
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from ._errors import InputError
from ._settings import text_of


def ignores_seat(moves: Callable[..., object]) -> bool:
    """Whether its code plainly never reads its second argument. One call then serves every seat."""
    code = getattr(moves, "__code__", None)
    place = 2 if inspect.ismethod(moves) else 1
    if code is None or code.co_argcount <= place or {"locals", "vars", "eval", "exec"} & set(code.co_names):
        return False
    seat = code.co_varnames[place]
    names = (step.argval if isinstance(step.argval, tuple) else (step.argval,) for step in dis.get_instructions(code))
    return seat not in code.co_cellvars and not any(seat in used for used in names)


class Rules:
    def __init__(self, game: Any, players: object, changes: Mapping[str, object]) -> None:
        if isinstance(game, type):
            game = game()
        for name in ("start", "moves"):
            if not callable(getattr(game, name, None)):
                raise InputError(f"a game needs start(*piles) and moves(state, seat), and this one has no {name}")
        for name in changes:
            if not hasattr(game, name):
                raise InputError(f"set: the game has no attribute {name!r}", "set")
        changes = {**changes, "players": players} if isinstance(players, int) else changes
        if not inspect.ismodule(game):
            game = copy.copy(game)
        elif changes:
            raise InputError("a module cannot be changed for one question; make the game a class", "set")
        for name, value in changes.items():
            object.__setattr__(game, name, value)  # It may be frozen.
        self.game = game
        self.start = game.start
        self.moves = game.moves
        self.payoffs = getattr(game, "payoffs", None)
        self.endless = getattr(game, "endless", None)
        self.describe: Callable[[Hashable], object] = getattr(game, "describe", str)
        self.moves_need_seat = not ignores_seat(game.moves)

    def setting(self, name: str, absent: str) -> str:
        value = getattr(self.game, name, None)
        return absent if value is None else text_of(value)

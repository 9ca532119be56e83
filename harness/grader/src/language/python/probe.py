"""Watches a solver's calls, and tries edits of it. A solver that is being graded never loads this.

`recording` in the grader describes the setting, and the lines that are written.
"""

from __future__ import annotations

import json
import os
import sys
import threading
from collections import deque
from collections.abc import Callable
from opcode import opname
from types import CodeType, FrameType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_VALUE_LENGTH = 64 << 10
# An edit that is being tried may recurse this deep, and has this many lines for each step.
MAX_DEPTH = 200
LINES_PER_STEP = 3
COLLECTIONS = (list, set, dict, deque, bytearray)
IS_GENERATOR = 0x20

report, *numbers = os.environ.pop("BACKTRACK_PROBE").split()
steps, per_edit, *edits = map(int, numbers)
with open(os.path.join(os.path.dirname(__file__), "edits.json"), encoding="utf-8") as file:
    # The text of the solver with each edit, counted from 1.
    edited: list[str] = json.load(file)


class OutOfSteps(BaseException):
    """An edit has made the solver run too long."""


def source_for(request: int, original: str) -> str | None:
    """The text to load for this request, unless that is loaded already."""
    if request % per_edit or request // per_edit >= len(edits):
        return None
    edit = edits[request // per_edit]
    return edited[edit - 1] if edit else original


def bound(is_own: Callable[[str], bool]) -> None:
    """Ends whatever runs next on this thread, once the solver's own files have had their steps."""
    lines_left = steps * LINES_PER_STEP

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines_left
        lines_left -= 1
        if lines_left < 0:
            raise OutOfSteps
        return count

    sys.settrace(lambda frame, event, argument: count if is_own(frame.f_code.co_filename) else None)


class Recorder:
    """Reports each call of a function in the solver's own files."""

    def __init__(self, is_own: Callable[[str], bool], send: Callable[[str], None]) -> None:
        self.is_own, self.send = is_own, send
        # The calls that have begun, each with what it has yielded, or None once it has raised.
        self.open: dict[FrameType, int | None] = {}

    def watch(self, on: bool) -> None:
        for set_profile in (sys.setprofile, threading.setprofile):
            set_profile(self.hear if on and report != "nothing" else None)

    def hear(self, frame: FrameType, event: str, result: object) -> None:
        if event == "return" and frame in self.open:
            self.leave(frame, result)
        elif event == "call" and frame not in self.open and self.is_function(frame.f_code):
            while self.open and self.open[next(reversed(self.open))] is None:
                self.close("")
            self.open[frame] = 0
            arguments, state = values(frame)
            caller = frame.f_back
            line = caller.f_lineno if caller and self.is_own(caller.f_code.co_filename) else 0
            name = frame.f_code.co_name.replace("<lambda>", f"lambda on line {frame.f_code.co_firstlineno}")
            self.send(f">{name}\t{line}\t{len(arguments)}{fields(arguments + state)}")

    def is_function(self, code: CodeType) -> bool:
        is_anonymous = code.co_name.startswith("<") and code.co_name != "<lambda>"
        is_left_out = is_anonymous or code.co_name == "__init__" and report != "every-call"
        return self.is_own(code.co_filename) and not is_left_out

    def leave(self, frame: FrameType, result: object) -> None:
        code, at = frame.f_code.co_code, frame.f_lasti
        last, following = opname[code[at]], opname[code[min(at + 2, len(code) - 2)]]
        yielded = self.open[frame] or 0
        if last in ("YIELD_VALUE", "RESUME") or following == "YIELD_FROM":
            self.open[frame] = yielded + 1
        elif not last.startswith("RETURN"):
            self.open[frame] = None
        else:
            while next(reversed(self.open)) is not frame:
                self.close("")
            count = "1 value" if yielded == 1 else f"{yielded} values"
            gave = count if frame.f_code.co_flags & IS_GENERATOR else text(result)
            arguments, state = values(frame)
            self.close(gave + fields(arguments + state, only_state=len(arguments)))

    def close(self, ending: str) -> None:
        self.open.popitem()
        self.send(f"<{ending}")


def values(frame: FrameType) -> tuple[list[tuple[str, object]], list[tuple[str, object]]]:
    """A call's arguments, and the other state that it can see: fields, outer and global variables."""
    if report != "values":
        return [], []
    code, own = frame.f_code, frame.f_locals
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    outer = [(name, own.get(name)) for name in code.co_freevars]
    outer += [(name, frame.f_globals[name]) for name in code.co_names if name in frame.f_globals]
    arguments: list[tuple[str, object]] = []
    state: list[tuple[str, object]] = []
    for kept, named in ((arguments, [(name, own.get(name)) for name in names]), (state, outer)):
        for name, value in named:
            if callable(value) or isinstance(value, ModuleType):
                continue
            if hasattr(value, "__dict__") and not isinstance(value, COLLECTIONS):
                state += [(f"{name}.{field}", part) for field, part in vars(value).items() if not callable(part)]
            else:
                kept.append((name, value))
    return arguments, state


def fields(named: list[tuple[str, object]], only_state: int = 0) -> str:
    """Leaves out those of the first `only_state` values that a caller could not see change."""
    kept = [one for at, one in enumerate(named) if at >= only_state or isinstance(one[1], COLLECTIONS)]
    return "".join(f"\t{name}\t{text(value)}" for name, value in kept)


def text(value: Any) -> str:
    if report != "values":
        return ""
    plain = dict(value) if isinstance(value, dict) else list(value) if isinstance(value, deque) else value
    try:
        return " ".join(repr(plain)[:MAX_VALUE_LENGTH].replace("\t", " ").splitlines())
    except (ValueError, RecursionError):
        return "…"


def copied(value: Any) -> Any:
    """A copy in which no two lists are the same one."""
    if type(value) in (list, tuple):
        return type(value)(map(copied, value))
    return value.copy() if isinstance(value, COLLECTIONS) else value


def saved(*variables: Any) -> tuple[tuple[Any, ...], list[tuple[Any, Any]]]:
    """The values, and a copy of each collection among them or directly inside them."""
    outer = [one for one in variables if isinstance(one, COLLECTIONS)]
    parts = [list(one.values()) if isinstance(one, dict) else one for one in outer if isinstance(one, (list, dict))]
    inner = [part for one in parts if one and isinstance(one[0], COLLECTIONS) for part in one]
    return variables, [(one, one.copy()) for one in outer + inner]


def restore(contents: list[tuple[Any, Any]]) -> None:
    for collection, before in contents:
        collection.clear()
        (collection.update if isinstance(collection, (set, dict)) else collection.extend)(before)

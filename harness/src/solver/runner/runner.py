"""The part of a Python solver that speaks the protocol. It holds no answers and judges nothing.

Its arguments are the solver's file, the recursion limit, the most that a solver may raise that to,
the stack size in bytes, and a JSON object that names the conversion for each argument that needs one.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import io
import json
import os
import sys
import threading
from collections.abc import Callable, Iterable
from types import FunctionType, ModuleType

CONVERSIONS: dict[str, Callable] = {
    "cell": tuple,
    "cells": lambda cells: [tuple(cell) for cell in cells],
    "grid": lambda rows: [list(row) for row in rows],
}
# The name of the solver's module. It is not `__main__`, and no helper file has it.
NAME = "__solver__"
# More calls than this show a runaway recursion. Without memory, a traceback loses many of them.
DEEP = 1000
GUARD = 'under `if __name__ == "__main__":`'


class Stop(Exception):
    """The solver gave no answer. The arguments are the verdict and the reason."""


class EmptyInput(io.RawIOBase):
    """Standard input as the solver finds it, which remembers being read."""

    was_read = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, _: object) -> int:
        self.was_read = True
        return 0


def place_and_depth(error: BaseException) -> tuple[str, int]:
    """The last line of the solver's files that an exception passed through, and how many calls it ended."""
    last, depth, frame = None, 0, error.__traceback__
    while frame:
        file = frame.tb_frame.f_code.co_filename
        if file == path or file.startswith(folder):
            last = frame
        depth, frame = depth + 1, frame.tb_next
    return (f" at {last.tb_frame.f_code.co_filename}:{last.tb_lineno}" if last else ""), depth


def describe(error: BaseException) -> str:
    return type(error).__name__ + place_and_depth(error)[0] + (f": {error}" if str(error) else "")


def limit_behind(error: BaseException) -> Stop | None:
    """The limit that an exception stands for, if any. The grader knows the one on memory."""
    spare_memory.clear()
    place, depth = place_and_depth(error)
    if isinstance(error, RecursionError):
        # Python has a limit of its own on calls that pass through its C code, such as a cache's.
        limit = sys.getrecursionlimit()
        which = f"the limit of {limit:,} calls" if depth > limit // 10 else f"Python's own limit, after {depth:,} calls"
        return Stop("stack-overflow", f"the recursion went past {which}{place}")
    # Python 3.11 raises this SystemError when it has no memory for another call.
    if isinstance(error, MemoryError) or isinstance(error, SystemError) and " without " in str(error):
        if depth > DEEP and sys.getrecursionlimit() > recursion_limit:
            usual = f"the limit is {recursion_limit:,} calls unless it is raised"
            return Stop("stack-overflow", f"the recursion went on until memory ran out{place}; {usual}")
        return Stop("memory-limit", place)
    if isinstance(error, RuntimeError) and str(error) == "can't start new thread":
        return Stop("memory-limit", ", counting the stack of each thread that it starts")
    return None


def load(source: str) -> ModuleType:
    module = sys.modules[NAME] = ModuleType(NAME)
    home = os.path.dirname(os.path.abspath(path))
    module.__file__, module.__package__, module.__path__ = path, NAME, [home]
    # Helpers may import the solver by its file's name, unless a standard module has that name.
    stem = os.path.splitext(os.path.basename(path))[0]
    try:
        __import__(stem)
    except Exception:
        sys.modules[stem] = module
    sys.path.insert(0, home)
    try:
        exec(compile(source, path, "exec", dont_inherit=True), module.__dict__)
    except BaseException as error:
        stop = limit_behind(error)
        if stop:
            raise stop
        reason = f"the file cannot be loaded: {describe(error)}"
        if empty_input.was_read or "open(0" in source:
            reason += f". It reads input as it loads, and there is none. Move the lines that read input {GUARD}"
        elif isinstance(error, SystemExit):
            reason += f". It exits as it loads. Move the lines that run it as a program {GUARD}"
        raise Stop("compile-error", reason)
    return module


def find(module: ModuleType, task: str, wanted: str, count: int) -> Callable:
    """The task's function, or else its method on a new `Solution`. It takes `count` arguments."""
    function, owner = getattr(module, task, None), getattr(module, "Solution", None)
    method = getattr(owner, task, None)
    # `from itertools import count` does not hide a method `count`.
    if callable(function) and (method is None or getattr(function, "__module__", None) == NAME):
        return function
    if owner is None or not callable(method):
        raise Stop("missing", f"there is no function `{task}`. Add `{wanted}`")
    code = method.__code__ if isinstance(method, FunctionType) else None
    if code and code.co_argcount == count and code.co_varnames[:1] != ("self",):
        return method
    try:
        return getattr(owner(), task)
    except TypeError as error:
        raise Stop("compile-error", f"`Solution()` must work with no arguments: {describe(error)}")


def as_list(collection: Iterable) -> list:
    try:
        if not isinstance(collection, bytes):
            return list(collection)
    except TypeError:
        pass
    raise TypeError(f"a {type(collection).__name__} is not a number, string or list")


def answer(module: ModuleType, task: str, arguments: dict[str, object]) -> str:
    """The solver's answer, as JSON."""
    wanted = f"def {task}({', '.join(arguments)})"
    function = find(module, task, wanted, len(arguments))
    values = [CONVERSIONS.get(kinds.get(name), lambda same: same)(value) for name, value in arguments.items()]
    try:
        result = function(*values)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next is None:
            raise Stop("compile-error", f"the signature must be `{wanted}`: {error}")
        raise
    if hasattr(result, "__next__"):
        result = list(result)
    try:
        return json.dumps(result, default=as_list, allow_nan=False, separators=(",", ":"))
    except (TypeError, ValueError, RecursionError) as error:
        raise Stop("wrong-answer", f"the answer is not of the task's type: {error}")


def explain(error: BaseException) -> Stop:
    stop = error if isinstance(error, Stop) else limit_behind(error)
    if stop:
        return stop
    if isinstance(error, SystemExit):
        return Stop("crash", "it exited before it answered")
    if isinstance(error, NotImplementedError):
        return Stop("not-implemented", f"it raised {describe(error)}")
    cure = ". There is no input to read: use the function's arguments" if isinstance(error, EOFError) else ""
    return Stop("crash", f"it raised {describe(error)}{cure}")


def send(line: str) -> None:
    if not printed.closed:
        printed.flush()
    answers.write(line + "\n")
    answers.flush()


def send_stop(stop: Stop) -> None:
    verdict, reason = stop.args
    reason = reason.replace(folder, "").encode(errors="replace").decode()
    send(json.dumps({"id": waiting, "stop": verdict, "reason": reason}))


def answer_all() -> None:
    global waiting
    threading.stack_size(0)
    with open(path, encoding="utf-8") as file:
        source, module = file.read(), None
    send("the runner is ready")
    for line in requests:
        request = json.loads(line)
        waiting = request["id"]
        try:
            module = module or load(source)
            send(f'{{"id":{waiting},"answer":{answer(module, request["task"], request["input"])}}}')
        except BaseException as error:
            return send_stop(explain(error))


def report_thread(ended: threading.ExceptHookArgs) -> None:
    """A limit is the same limit when one of the solver's own threads runs into it."""
    stop = limit_behind(ended.exc_value) if ended.exc_value else None
    send_stop(stop) if stop else print_thread_error(ended)


def flush_now_and_then() -> None:
    """Lets the prints of a solver that hangs be seen."""
    while solver.is_alive():
        solver.join(0.5)
        if not printed.closed:
            printed.flush()


path, kinds = sys.argv[1], json.loads(sys.argv[5])
recursion_limit, highest_recursion_limit, stack_size = map(int, sys.argv[2:5])
del sys.argv[1:]
folder = os.path.join(os.getcwd(), "")
# The id of the request that is being answered.
waiting = 0
# Given up when memory runs out, so that there is room to say so.
spare_memory = [bytes(4 << 20)]

# Standard input and output are kept for the protocol. The solver finds its input empty, and what
# it prints goes to standard error.
requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
empty, unused = os.pipe()
os.close(unused)
os.dup2(empty, 0)
os.dup2(2, 1)
empty_input = EmptyInput()
sys.stdin = io.TextIOWrapper(io.BufferedReader(empty_input), "utf-8")
printed = sys.stdout = sys.stderr = os.fdopen(2, "w", 32768, "utf-8", "replace", closefd=False)

# An interrupt from outside ends the process as any other signal does.
_signal.signal(_signal.SIGINT, _signal.SIG_DFL)
set_recursion_limit, print_thread_error = sys.setrecursionlimit, threading.excepthook
set_recursion_limit(recursion_limit)
sys.setrecursionlimit = lambda calls: set_recursion_limit(max(recursion_limit, min(calls, highest_recursion_limit)))
threading.excepthook = report_thread
threading.stack_size(stack_size)
solver = threading.Thread(target=answer_all)
solver.start()
flush_now_and_then()

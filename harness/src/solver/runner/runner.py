"""The part of a Python solver that speaks the protocol. It holds no answers and judges nothing.

Its arguments are the solver's file, the recursion limit, the stack size in bytes, and a JSON
object that names the conversion for each argument that needs one.
"""

import json
import os
import sys
import threading

CONVERSIONS = {
    "cell": tuple,
    "cells": lambda cells: [tuple(cell) for cell in cells],
    "grid": lambda rows: [list(row) for row in rows],
}


class Stop(Exception):
    """The solver gave no answer. The arguments are the verdict and the reason."""


def describe(error):
    """An exception, with the last line of the solver that it passed through."""
    place, frame = "", error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == path:
            place = f" at {path}:{frame.tb_lineno}"
        frame = frame.tb_next
    return f"{type(error).__name__}{place}" + (f": {error}" if str(error) else "")


def load():
    module = sys.modules["solution"] = type(sys)("solution")
    module.__file__ = path
    try:
        with open(path, encoding="utf-8") as source:
            exec(compile(source.read(), path, "exec"), module.__dict__)
    except Exception as error:
        raise Stop("compile-error", f"the file cannot be loaded: {describe(error)}")
    return module


def as_list(collection):
    try:
        if not isinstance(collection, bytes):
            return list(collection)
    except TypeError:
        pass
    raise TypeError(f"a {type(collection).__name__} is not a number, string or list")


def answer(module, task, arguments):
    """The solver's answer, as JSON."""
    function = getattr(module, task, None)
    wanted = f"def {task}({', '.join(arguments)})"
    if not callable(function):
        raise Stop("missing", f"there is no function `{task}`. Add `{wanted}`")
    values = [CONVERSIONS.get(kinds.get(name), lambda same: same)(value) for name, value in arguments.items()]
    try:
        result = function(*values)
        if hasattr(result, "__next__"):
            result = list(result)
    except RecursionError as error:
        raise Stop("stack-overflow", f"the recursion went too deep: {describe(error)}")
    except MemoryError:
        raise
    except NotImplementedError as error:
        raise Stop("not-implemented", f"it raised {describe(error)}")
    except Exception as error:
        if isinstance(error, TypeError) and error.__traceback__.tb_next is None:
            raise Stop("compile-error", f"the signature must be `{wanted}`: {error}")
        raise Stop("crash", f"it raised {describe(error)}")
    try:
        return json.dumps(result, default=as_list, allow_nan=False, separators=(",", ":"))
    except (TypeError, ValueError, RecursionError) as error:
        raise Stop("wrong-answer", f"the answer is not of the task's type: {error}")


def answer_all():
    module = None
    for line in requests:
        request = json.loads(line)
        stop = None
        try:
            module = module or load()
            reply = f'{{"id":{request["id"]},"answer":{answer(module, request["task"], request["input"])}}}'
        except Stop as stopped:
            stop = stopped.args
        except MemoryError:
            stop = ("memory-limit", "it ran out of memory")
        except SystemExit:
            stop = ("crash", "it exited before it answered")
        if stop:
            reason = stop[1].encode(errors="replace").decode()
            reply = json.dumps({"id": request["id"], "stop": stop[0], "reason": reason})
        printed.flush()
        answers.write(reply + "\n")
        answers.flush()


def flush_now_and_then():
    """Lets the prints of a solver that hangs be seen."""
    while solver.is_alive():
        solver.join(0.5)
        printed.flush()


path, recursion_limit, stack_size, kinds = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), json.loads(sys.argv[4])
del sys.argv[1:]

# Standard input and output are kept for the protocol. The solver finds its input empty, and what
# it prints goes to standard error.
requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
empty, unused = os.pipe()
os.close(unused)
os.dup2(empty, 0)
os.dup2(2, 1)
printed = sys.stdout = sys.stderr = open(2, "w", 32768, "utf-8", "replace", closefd=False)

sys.setrecursionlimit(recursion_limit)
threading.stack_size(stack_size)
solver = threading.Thread(target=answer_all)
solver.start()
threading.stack_size(0)
flush_now_and_then()

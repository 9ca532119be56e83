"""The part of a Python solver that speaks the protocol. It holds no answers and judges nothing.

Its arguments are the solver's file, the recursion limit, the most that a solver may raise that to,
the stack size in bytes, and a JSON object with the shapes of each task's answer and arguments.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import json
import os
import sys
import threading
from collections.abc import Callable, Iterable
from types import FunctionType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The name of the solver's module. It is not `__main__`, and no helper file has it.
NAME = "__solver__"
# More calls than this show a runaway recursion. Without memory, a traceback loses many of them.
DEEP = 1000
GUARD = '`if __name__ == "__main__":`'
USER = "learner"


class Stop(Exception):
    """The solver gave no answer. The arguments are the verdict, the reason and any more fields of the reply."""


def is_own(file: str) -> bool:
    return file == path or file.startswith(folder)


def place_and_depth(error: BaseException) -> tuple[str, int]:
    """The last line of the solver's files that an exception passed through, and how many calls it ended."""
    last, depth, frame = None, 0, error.__traceback__
    while frame:
        if is_own(frame.tb_frame.f_code.co_filename):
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


def why_undefined(name: str) -> str | None:
    """The failure that left a notebook without `name`."""
    return vars(sys.modules[NAME]).get("__undefined__", {}).get(name)


def cure(error: BaseException) -> str | None:
    """What to do about an error that comes from how a solver is run here."""
    name = str(error).partition("'")[2].partition("'")[0] if isinstance(error, NameError) else ""
    line = (error.text or "").lstrip() if isinstance(error, SyntaxError) else ""
    if name == "get_ipython" or line.startswith(("!", "%", "pip ")):
        return "That line works only in a notebook. Remove it"
    if isinstance(error, SyntaxError):
        return f"Mend that line, so that Python {sys.version_info[0]}.{sys.version_info[1]} can read it"
    if isinstance(error, ModuleNotFoundError):
        return "A solver can import only the standard library and its own files. Remove that import, or add the file"
    return why_undefined(name)


def top_level_cure(error: BaseException) -> str:
    place, frame = path, error.__traceback__
    while frame:
        code = frame.tb_frame.f_code
        if code.co_name == "<module>" and is_own(code.co_filename):
            place = f"{code.co_filename}:{frame.tb_lineno}"
        frame = frame.tb_next
    return (
        f"{place} runs as the file loads, with no input and no arguments, and must not exit.\n"
        f"Mend it, or if the tasks do not need it, move it under {GUARD}"
    )


def load(text: str) -> ModuleType:
    # `timeit` and its like look for the script under the name `__main__`.
    module = sys.modules[NAME] = sys.modules["__main__"] = ModuleType(NAME)
    home = os.path.dirname(os.path.abspath(path))
    module.__file__, module.__package__, module.__path__ = os.path.abspath(path), NAME, [home]
    # Helpers may import the solver by its file's name, unless a standard module has that name.
    stem = os.path.splitext(os.path.basename(path))[0]
    if home not in sys.path:
        try:
            __import__(stem)
        except Exception:
            sys.modules[stem] = module
        sys.path.insert(0, home)
    try:
        exec(compile(text, path, "exec", dont_inherit=True), module.__dict__)
    except BaseException as error:
        stop = limit_behind(error)
        if stop:
            raise stop
        advice = cure(error) or top_level_cure(error)
        raise Stop("compile-error", f"the file cannot be loaded: {describe(error)}\n{advice}")
    return module


def is_method(module: ModuleType, task: str, count: int) -> bool:
    """Whether the task, which takes `count` arguments, is a method of `Solution`."""
    function, owner = getattr(module, task, None), getattr(module, "Solution", None)
    if not callable(getattr(owner, task, None)):
        return False
    # `from itertools import count` does not hide a method `count`.
    own = {name for name in tasks if getattr(getattr(module, name, None), "__module__", None) == NAME}
    if task not in own or not callable(function):
        return True
    # One of the two is the other's helper. It is the function, if the class could do every task.
    import inspect

    def takes(candidate: Callable, count: int) -> bool:
        try:
            inspect.signature(candidate).bind(*range(count))
        except (TypeError, ValueError):
            return False
        return True

    method = getattr(owner, task)
    has_self = isinstance(inspect.getattr_static(owner, task), FunctionType)
    calls_class = isinstance(function, FunctionType) and "Solution" in function.__code__.co_names
    has_all = all(hasattr(owner, name) for name in own)
    return not takes(function, count) or has_all and takes(method, count + has_self) and not calls_class


def why_missing(module: ModuleType, task: str, wanted: str) -> str:
    import ast

    if task in vars(module):
        kind = type(vars(module)[task]).__name__
        return (
            f"once the file has loaded, `{task}` is a value of type {kind} and not a function.\n"
            f"Give that variable another name, and keep this one for `{wanted}`"
        )
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and node.name == task:
            return (
                f"`{task}` is written at {path}:{node.lineno}, but loading the file does not define it.\n"
                f"Move it to the top level, outside {GUARD} and any other block"
            )
    return why_undefined(task) or f"there is no function `{task}`. Add `{wanted}`"


def find(module: ModuleType, task: str, wanted: str, count: int) -> Callable:
    """The task's function, or its method on a new `Solution`. It takes `count` arguments."""
    if not uses_method:
        function = getattr(module, task, None)
        if not callable(function):
            raise Stop("missing", why_missing(module, task, wanted))
        return function
    owner = module.Solution
    method = getattr(owner, task)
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


def converted(value: Any, shape: Any) -> object:
    """JSON has no tuples, and sends a row of characters as one string."""
    if shape is None or value is None:
        return value
    if isinstance(shape, dict):
        return [converted(item, shape["each"]) for item in value]
    if shape == "chars":
        return list(value)
    return tuple(map(converted, value, shape) if any(shape) else value)


def joined(value: Any, shape: Any) -> object:
    """An answer with each row of characters as one string. Any other value is left to be judged."""
    if not isinstance(value, (list, tuple)) or shape is None:
        return value
    if shape == "chars":
        return "".join(value) if all(isinstance(one, str) and len(one) == 1 for one in value) else value
    shapes = [shape["each"]] * len(value) if isinstance(shape, dict) else shape
    return list(map(joined, value, shapes)) if len(shapes) == len(value) else value


def answer(module: ModuleType, task: str, arguments: dict[str, object]) -> str:
    """The solver's answer, as JSON."""
    wanted = f"def {task}({', '.join(arguments)})"
    function = find(module, task, wanted, len(arguments))
    values = list(map(converted, arguments.values(), tasks[task][1:]))
    try:
        result = function(*values)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next is None:
            raise Stop("compile-error", f"the signature must be `{wanted}`: {error}")
        raise
    if hasattr(result, "__next__"):
        result = list(result)
    if "chars" in str(tasks[task][0]):
        result = joined(result, tasks[task][0])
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
    advice = "There is no input to read: use the function's arguments" if isinstance(error, EOFError) else cure(error)
    file, _, line = place_and_depth(error)[0].rpartition(":")
    fields = {
        "symptom": "bad-index" if isinstance(error, IndexError) else None,
        "line": int(line) if file == f" at {path}" else None,
    }
    return Stop("crash", f"it raised {describe(error)}" + (f". {advice}" if advice else ""), fields)


def send(line: str) -> None:
    if not printed.closed:
        printed.flush()
    answers.write(line + "\n")
    answers.flush()


def send_stop(stop: Stop) -> None:
    verdict, reason, *more = stop.args
    fields = more[0] if more else {}
    reason = reason.replace(folder, "").encode(errors="replace").decode()
    send(json.dumps({"id": waiting, "stop": verdict, "reason": reason, **fields}))


def answer_all() -> None:
    global waiting, uses_method
    threading.stack_size(0)
    module = None
    send("the runner is ready")
    for line in requests:
        request = json.loads(line)
        waiting = request["id"]
        try:
            if not module:
                module = load(source)
                uses_method = is_method(module, request["task"], len(request["input"]))
                send(f"the {'methods' if uses_method else 'functions'} are loaded")
            send(f'{{"id":{waiting},"answer":{answer(module, request["task"], request["input"])}}}')
        except BaseException as error:
            return send_stop(explain(error))


def answer_with_probe() -> None:
    """Like `answer_all`, but it watches the calls or loads an edit, and goes on after a failure."""
    global waiting, uses_method
    sys.path.append(os.path.dirname(os.getcwd()))
    probe = vars(sys.modules["builtins"])["_probe"] = __import__("backtrack_probe")
    sys.path.pop()
    recorder, module = probe.Recorder(is_own, send), None
    threading.stack_size(0)
    send("the runner is ready")
    for line in requests:
        request = json.loads(line)
        waiting, task, arguments = request["id"], request["task"], request["input"]
        text = probe.source_for(waiting, source)
        try:
            if probe.steps:
                set_recursion_limit(probe.MAX_DEPTH)
                probe.bound(is_own)
            if text is not None:
                module = None
                recorder.watch(probe.report == "every-call")
                module = load(text)
                uses_method = is_method(module, task, len(arguments))
                if waiting == 0:
                    send(f"the {'methods' if uses_method else 'functions'} are loaded")
            if not module:
                raise Stop("crash", "it failed on an earlier case")
            recorder.watch(True)
            reply = answer(module, task, arguments)
        except BaseException as error:
            sys.settrace(None)
            recorder.watch(False)
            module = None
            send_stop(explain(error))
        else:
            sys.settrace(None)
            recorder.watch(False)
            send(f'{{"id":{waiting},"answer":{reply}}}')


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


path, tasks = sys.argv[1], json.loads(sys.argv[5])
recursion_limit, highest_recursion_limit, stack_size = map(int, sys.argv[2:5])
sys.argv[:] = [path]
with open(path, encoding="utf-8") as file:
    source = file.read()
folder = os.path.join(os.getcwd(), "")
# The id of the request that is being answered.
waiting = 0
# Whether the one task that this process answers is a method.
uses_method = False
# Keeps this module alive once the solver has taken its name.
runner = sys.modules[__name__]
# Given up when memory runs out, so that there is room to say so.
spare_memory = [bytes(4 << 20)]

# Standard input and output are kept for the protocol. The solver finds its input empty, and what
# it prints goes to standard error.
requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
empty, unused = os.pipe()
os.close(unused)
os.dup2(empty, 0)
os.dup2(2, 1)
printed = sys.stdout = sys.stderr = os.fdopen(2, "w", 32768, "utf-8", "replace", closefd=False)

# An interrupt from outside ends the process as any other signal does.
_signal.signal(_signal.SIGINT, _signal.SIG_DFL)
# Only the main thread could set a handler, and none is needed: a solver is sent no signal.
_signal.signal = lambda number, handler: _signal.SIG_DFL
_signal.alarm = lambda seconds: 0
_signal.setitimer = lambda *timer: (0.0, 0.0)
# Every solver is the same user, whoever grades it.
os.environ.update(USER=USER, LOGNAME=USER, HOME=folder)
os.getlogin = lambda: USER
set_recursion_limit, print_thread_error = sys.setrecursionlimit, threading.excepthook
set_recursion_limit(recursion_limit)
sys.setrecursionlimit = lambda calls: set_recursion_limit(max(recursion_limit, min(calls, highest_recursion_limit)))
threading.excepthook = report_thread
threading.stack_size(stack_size)
solver = threading.Thread(target=answer_with_probe if "BACKTRACK_PROBE" in os.environ else answer_all)
solver.start()
flush_now_and_then()

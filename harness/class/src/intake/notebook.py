# Made from a notebook. As in Jupyter, code that fails does not stop the code after it.
def _run_cells(cells: "list[str]", tasks: "set[str]") -> None:
    import __future__

    import ast
    import functools
    import re
    import sys
    import textwrap
    from builtins import callable, compile, exec, sorted  # The cells may reuse these names.

    definitions = (ast.FunctionDef, ast.ClassDef)
    # For each task in a cell that does not parse, a function that says so.
    broken: dict[str, functools.partial] = {}
    # For each name that a failure left undefined, what the runner should say of it.
    undefined: dict[str, str] = globals().setdefault("__undefined__", {})

    def fail(error: Exception, *_: object) -> None:
        raise error

    def parse(cell: str, place: str) -> "list[ast.stmt]":
        """A cell's statements. A line that is IPython's and not Python's does nothing."""
        lines = textwrap.dedent(cell).strip("\n").split("\n")
        if lines[0].startswith("%%writefile") and lines[0].rstrip().endswith(".py"):
            sys.modules[lines[0].split()[-1][: -len(".py")]] = sys.modules[__name__]
        while True:
            try:
                return ast.parse("\n".join(lines), place).body
            except (SyntaxError, ValueError) as error:
                at = min(getattr(error, "lineno", None) or 1, len(lines)) - 1
                code = lines[at].strip()
                is_assigned = code.partition("=")[2].lstrip().startswith(("%", "!"))
                if not (code.startswith(("%", "!", "?", "pip ")) or code.endswith("?") or is_assigned):
                    broken.update({task: functools.partial(fail, error) for task in tasks if f"def {task}" in cell})
                    print(f"{place} was left out: {error}")
                    for name in re.findall(r"^(?:def |class )?(\w+)", cell, re.MULTILINE):
                        undefined[name] = f"`{name}` is in {place}, which is not Python: {error}"
                    return []
                lines[at] = lines[at][: lines[at].index(code)] + "pass"

    def names(tree: ast.AST, use: type) -> "set[str]":
        return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, use)}

    def free_names(tree: ast.AST) -> "set[str]":
        arguments = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
        return names(tree, ast.Load) - names(tree, ast.Store) - arguments

    def changed(tree: ast.AST) -> "set[str]":
        """The variables that `tree` fills in place, or declares global."""
        fillers = ("add", "append", "extend", "insert", "setdefault", "update")
        found: set[str] = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.Global):
                found.update(node.names)
            elif isinstance(node, (ast.Subscript, ast.Attribute)) and (
                isinstance(node.ctx, ast.Store) or getattr(node, "attr", "") in fillers
            ):
                found |= names(node.value, ast.Load)
        return found

    def steps(statement: ast.stmt) -> "list[ast.stmt]":
        """The parts of a statement that run, or fail, each on its own."""
        if isinstance(statement, ast.Import):
            return [ast.copy_location(ast.Import([alias]), statement) for alias in statement.names]
        # A notebook is the main program, so it may define its tasks as one.
        is_guard = isinstance(statement, ast.If) and "__name__" in names(statement.test, ast.Load)
        body = statement.body if isinstance(statement, ast.If) and is_guard else []
        if any(isinstance(one, definitions) and one.name in {*tasks, "Solution"} for one in body):
            return [step for one in body for step in steps(one)]
        return [statement]

    def reached(start: "set[str]") -> "set[str]":
        """These names, and all that their definitions use."""
        found = start.union(*(uses.get(name, ()) for name in start))
        return found if found == start else reached(found)

    def filled(start: "set[str]") -> "set[str]":
        return variables & set().union(*(fills.get(name, ()) for name in reached(start)))

    def run(place: str, statement: ast.stmt) -> None:
        try:
            flags = __future__.annotations.compiler_flag
            exec(compile(ast.Module([statement], []), place, "exec", flags), globals())
        except (Exception, SystemExit) as error:
            failure = f"{place}, line {statement.lineno} raised {error!r}"
            print(failure)
            if isinstance(error, ModuleNotFoundError):
                failure += ". A solver can import only the standard library"
            causes = (undefined[name] for name in names(statement, ast.Load) & undefined.keys() - globals().keys())
            failure = ". ".join([failure, *sorted(causes)[:1]])
            imports = (node.asname or node.name for node in ast.walk(statement) if isinstance(node, ast.alias))
            for name in {*names(statement, ast.Store), *imports, getattr(statement, "name", "")} - {""}:
                name = name.partition(".")[0]
                undefined[name] = f"`{name}` is not defined because {failure}"

    places = [f"cell {number + 1}" for number in range(len(cells))]
    parsed = [(place, one) for place, cell in zip(places, cells) for one in parse(cell, place)]
    statements = [(place, step) for place, one in parsed for step in steps(one)]
    defined = [one for _, one in statements if isinstance(one, definitions)]
    uses = {one.name: free_names(one) for one in defined}
    fills = {one.name: changed(one) for one in defined}
    others = (one for _, one in statements if not isinstance(one, definitions))
    needed = set().union(*(free_names(one) for one in defined)) - tasks
    variables = needed & set().union(*(names(one, ast.Store) for one in others))

    # Trying a task out would only use up the time that its cases need. A call is no try-out if it
    # fills a variable that is awaited: by a task that only reads it, or by a later statement.
    awaited = set().union(*(reached({task}) - filled({task}) for task in tasks))
    kept = []
    for place, statement in statements[::-1]:
        read, written = names(statement, ast.Load), names(statement, ast.Store)
        # `digits = cache(digits)` defines a task, and `digits = digits(10)` does not.
        called = getattr(getattr(statement, "value", None), "func", None)
        defines = written & tasks and getattr(called, "id", "") not in tasks
        is_definition = defines or any(isinstance(node, definitions) for node in ast.walk(statement))
        if is_definition or not read & tasks or (read | written) & variables or filled(read) & awaited:
            kept.append((place, statement))
            if not is_definition and (written | changed(statement)) & variables:
                awaited |= reached(read)

    # A task is the last function that had its name.
    functions = {}
    for place, statement in kept[::-1]:
        run(place, statement)
        functions.update({task: globals()[task] for task in tasks if callable(globals().get(task))})
    globals().update(functions)
    if "Solution" not in globals():
        globals().update({task: broken[task] for task in broken.keys() - globals().keys()})



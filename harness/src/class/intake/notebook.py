# Made from a notebook. As in Jupyter, code that fails does not stop the code after it.
def _run_cells(cells: "list[str]", tasks: "set[str]") -> None:
    import __future__

    import ast
    import functools
    import sys
    import textwrap
    from builtins import any, compile, exec  # The cells may give these names to something else.

    definitions = (ast.FunctionDef, ast.ClassDef)
    # For each task in a cell that does not parse, a function that says so.
    broken: dict[str, functools.partial] = {}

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
                    return []
                lines[at] = lines[at][: lines[at].index(code)] + "pass"

    def names(tree: ast.AST, use: type) -> "set[str]":
        return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, use)}

    def free_names(tree: ast.AST) -> "set[str]":
        arguments = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
        return names(tree, ast.Load) - names(tree, ast.Store) - arguments

    places = [f"cell {number + 1}" for number in range(len(cells))]
    statements = [(place, one) for place, cell in zip(places, cells) for one in parse(cell, place)]
    needed = tasks.union(*(free_names(one) for _, one in statements if isinstance(one, definitions)))
    others = (one for _, one in statements if not isinstance(one, definitions))
    variables = needed & set().union(*(names(one, ast.Store) for one in others))
    for place, statement in statements:
        is_definition = any(isinstance(node, definitions) for node in ast.walk(statement))
        is_needed = is_definition or names(statement, ast.expr_context) & variables
        # Trying a task out would only use up the time that its cases need.
        if names(statement, ast.Load) & tasks and not is_needed:
            continue
        try:
            flags = __future__.annotations.compiler_flag
            exec(compile(ast.Module([statement], []), place, "exec", flags), globals())
        except (Exception, SystemExit) as error:
            print(f"{place}, line {statement.lineno} raised {error!r}")
    if "Solution" not in globals():
        globals().update({task: broken[task] for task in broken.keys() - globals().keys()})



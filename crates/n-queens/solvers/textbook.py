def placements(n, blocked, queens=()):
    row = len(queens)
    if row == n:
        print("found", queens)
        yield queens
        return
    for col in reversed(range(n)):
        safe = all(c != col and abs(c - col) != row - r for r, c in enumerate(queens))
        if safe and (row, col) not in blocked:
            yield from placements(n, blocked, queens + (col,))


def place(n, blocked):
    return next(placements(n, blocked), None)


def find_all(n, blocked):
    return list(placements(n, blocked))


def count(n, blocked):
    return sum(1 for _ in placements(n, blocked))

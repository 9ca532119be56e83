def open_squares(n, blocked, queens, row):
    """The columns of a row that are neither blocked nor attacked."""
    attacked = set()
    for r, c in queens.items():
        attacked.update((c, c + row - r, c - row + r))
    return [col for col in range(n) if col not in attacked and (row, col) not in blocked]


def place(n, blocked):
    blocked = set(blocked)
    queens = {}

    def fill():
        options = {r: open_squares(n, blocked, queens, r) for r in range(n) if r not in queens}
        if not options:
            return True
        row = min(options, key=lambda r: len(options[r]))
        for col in options[row]:
            queens[row] = col
            if fill():
                return True
            del queens[row]
        return False

    return [queens[row] for row in range(n)] if fill() else None


def find_all(n, blocked):
    blocked = set(blocked)
    queens = {}
    found = []

    def fill(row):
        if row == n:
            found.append([queens[r] for r in range(n)])
            return
        for col in open_squares(n, blocked, queens, row):
            queens[row] = col
            fill(row + 1)
            del queens[row]

    fill(0)
    return found


def count(n, blocked):
    return len(find_all(n, blocked))

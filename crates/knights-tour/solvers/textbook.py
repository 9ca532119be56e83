JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


def find_all(rows, cols, start, blocked):
    left = {(r, c) for r in range(rows) for c in range(cols)} - set(blocked)
    path, found = [], []

    def visit(square):
        left.remove(square)
        path.append(square)
        if not left:
            found.append(list(path))
        for down, right in JUMPS:
            landing = (square[0] + down, square[1] + right)
            if landing in left:
                visit(landing)
        path.pop()
        left.add(square)

    visit(start)
    print(len(found), "tours")
    return found


def tour(rows, cols, start, blocked):
    found = find_all(rows, cols, start, blocked)
    return found[-1] if found else None


def count(rows, cols, start, blocked):
    return len(find_all(rows, cols, start, blocked))

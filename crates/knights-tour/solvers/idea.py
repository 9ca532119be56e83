JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


class Board:
    def __init__(self, rows, cols, start, blocked):
        squares = {(r, c) for r in range(rows) for c in range(cols)} - set(blocked)
        self.jumps = {
            (r, c): [(r + dr, c + dc) for dr, dc in JUMPS if (r + dr, c + dc) in squares]
            for r, c in squares
        }
        self.unvisited = squares - {start}
        self.path = [start]

    def onward(self, square):
        return [target for target in self.jumps[square] if target in self.unvisited]

    def step(self, square):
        self.unvisited.remove(square)
        self.path.append(square)

    def undo(self):
        self.unvisited.add(self.path.pop())


def tour(rows, cols, start, blocked):
    board = Board(rows, cols, start, blocked)

    def extend(current):
        if not board.unvisited:
            return True
        for square in sorted(board.onward(current), key=lambda s: len(board.onward(s))):
            board.step(square)
            if extend(square):
                return True
            board.undo()
        return False

    return board.path if extend(start) else None


def find_all(rows, cols, start, blocked):
    board = Board(rows, cols, start, blocked)
    found = []

    def extend(current):
        if not board.unvisited:
            found.append(board.path.copy())
        for square in board.onward(current):
            board.step(square)
            extend(square)
            board.undo()

    extend(start)
    return found


def count(rows, cols, start, blocked):
    board = Board(rows, cols, start, blocked)

    def finish(current, stranded):
        if stranded >= 2:
            return 0
        if not board.unvisited:
            return 1
        options = board.onward(current)
        one_way_in = [square for square in options if len(board.onward(square)) == 1]
        total = 0
        for square in options:
            passed_by = sum(other != square for other in one_way_in)
            board.step(square)
            total += finish(square, stranded + passed_by)
            board.undo()
        return total

    return finish(start, 0)

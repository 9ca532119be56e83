LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def outcome(board):
    """The value of a finished game, or None while it goes on."""
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != ".":
            return 1 if board[a] == "X" else -1
    return None if "." in board else 0


def player(board):
    return "X" if board.count("X") == board.count("O") else "O"


def next_boards(board):
    mark = player(board)
    return {i: board[:i] + mark + board[i + 1 :] for i in range(9) if board[i] == "."}


def value(board):
    result = outcome(board)
    if result is not None:
        return result
    best = max if player(board) == "X" else min
    return best(value(after) for after in next_boards(board).values())


def best_move(board):
    if outcome(board) is not None:
        return None
    options = next_boards(board)
    best = max if player(board) == "X" else min
    return best(options, key=lambda cell: value(options[cell]))


def games(board):
    if outcome(board) is not None:
        return 1
    return sum(games(after) for after in next_boards(board).values())

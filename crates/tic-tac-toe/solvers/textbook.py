LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def outcome(board):
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != ".":
            return 1 if board[a] == "X" else -1
    return None if "." in board else 0


def player(board):
    return "X" if board.count("X") == board.count("O") else "O"


def moves(board):
    mark = player(board)
    return [(i, board[:i] + mark + board[i + 1 :]) for i in range(9) if board[i] == "."]


def value(board):
    score = outcome(board)
    if score is not None:
        return score
    pick = max if player(board) == "X" else min
    return pick([value(after) for _, after in moves(board)])


def best_move(board):
    print("thinking about", board)
    if outcome(board) is not None:
        return None
    pick = max if player(board) == "X" else min
    return pick((value(after), cell) for cell, after in moves(board))[1]


def games(board):
    if outcome(board) is not None:
        return 1
    return sum([games(after) for _, after in moves(board)])

from itertools import permutations


def fits(word, pattern):
    if not pattern:
        return not word
    if pattern[0] == "*":
        return any(fits(word[taken:], pattern[1:]) for taken in range(len(word) + 1))
    return bool(word) and pattern[0] in ("?", word[0]) and fits(word[1:], pattern[1:])


def words(letters, pattern):
    every = {"".join(row) for size in range(len(letters) + 1) for row in permutations(letters, size)}
    print(len(every), "candidates")
    return [word for word in every if fits(word, pattern)]


def on_board(board, dictionary):
    spelt = set()

    def walk(path, word):
        row, col = path[-1]
        word += board[row][col]
        spelt.add(word)
        for r in range(max(row - 1, 0), min(row + 2, len(board))):
            for c in range(max(col - 1, 0), min(col + 2, len(board[0]))):
                if (r, c) not in path:
                    walk(path + [(r, c)], word)

    for row in range(len(board)):
        for col in range(len(board[0])):
            walk([(row, col)], "")
    return [word for word in dictionary if word in spelt]

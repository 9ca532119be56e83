from collections import Counter


def matches(word, pattern):
    if not pattern:
        return not word
    if pattern[0] == "*":
        return matches(word, pattern[1:]) or (bool(word) and matches(word[1:], pattern))
    return bool(word) and pattern[0] in ("?", word[0]) and matches(word[1:], pattern[1:])


def could_match(word, pattern):
    """Whether the word, or a longer one that starts with it, can match."""
    if not word:
        return True
    if not pattern:
        return False
    if pattern[0] == "*":
        return True
    return pattern[0] in ("?", word[0]) and could_match(word[1:], pattern[1:])


def words(letters, pattern):
    rack = Counter(letters)
    found = []

    def extend(word):
        if not could_match(word, pattern):
            return
        if matches(word, pattern):
            found.append(word)
        for letter in rack:
            if rack[letter] > 0:
                rack[letter] -= 1
                extend(word + letter)
                rack[letter] += 1

    extend("")
    return found


def on_board(board, dictionary):
    rows, cols = len(board), len(board[0])
    prefixes = {word[:end] for word in dictionary for end in range(1, len(word) + 1)}
    traced, used = set(), set()

    def extend(row, col, word):
        word += board[row][col]
        if word not in prefixes:
            return
        traced.add(word)
        used.add((row, col))
        for r in range(max(row - 1, 0), min(row + 2, rows)):
            for c in range(max(col - 1, 0), min(col + 2, cols)):
                if (r, c) not in used:
                    extend(r, c, word)
        used.remove((row, col))

    for row in range(rows):
        for col in range(cols):
            extend(row, col, "")
    return [word for word in dictionary if word in traced]

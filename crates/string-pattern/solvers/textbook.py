def matches(text, pattern):
    if not pattern:
        return not text
    if pattern[-1] == "*":
        return bool(text) and matches(text[:-1], pattern) or matches(text, pattern[:-1])
    return bool(text) and pattern[-1] in ("?", text[-1]) and matches(text[:-1], pattern[:-1])


def cuts(text, count):
    if count == 0 and not text:
        yield []
    for length in range(len(text) if count else 0, 0, -1):
        for rest in cuts(text[length:], count - 1):
            yield [text[:length]] + rest


def bind(text, pattern):
    print("cutting", repr(text))
    for pieces in cuts(text, len(pattern)):
        if all(piece == pieces[pattern.index(letter)] for letter, piece in zip(pattern, pieces)):
            return pieces
    return None

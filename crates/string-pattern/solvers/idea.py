def matches(text, pattern):
    failed = set()

    def match(t, p):
        if p == len(pattern):
            return t == len(text)
        if (t, p) in failed:
            return False
        if pattern[p] == "*":
            result = match(t, p + 1) or (t < len(text) and match(t + 1, p))
        else:
            result = t < len(text) and pattern[p] in ("?", text[t]) and match(t + 1, p + 1)
        if not result:
            failed.add((t, p))
        return result

    return match(0, 0)


def bind(text, pattern):
    pieces = {}

    def match(t, p):
        if p == len(pattern):
            return t == len(text)
        letter = pattern[p]
        if letter in pieces:
            return text.startswith(pieces[letter], t) and match(t + len(pieces[letter]), p + 1)
        for end in range(t + 1, len(text) + 1):
            pieces[letter] = text[t:end]
            if match(end, p + 1):
                return True
            del pieces[letter]
        return False

    return [pieces[letter] for letter in pattern] if match(0, 0) else None

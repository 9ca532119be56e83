# Splits at the stars and checks the total length, but lets a middle piece overlap the suffix.
# witness: {"text":"aacab","pattern":"*b*b"}
def matches(text, pattern):
    fits = lambda i, p: i + len(p) <= len(text) and all(a in ("?", b) for a, b in zip(p, text[i:]))
    parts = pattern.split("*")
    if len(parts) == 1:
        return len(text) == len(pattern) and fits(0, pattern)
    if (
        sum(map(len, parts)) > len(text)
        or not fits(0, parts[0])
        or not fits(len(text) - len(parts[-1]), parts[-1])
    ):
        return False
    i = len(parts[0])
    for p in parts[1:-1]:
        while i <= len(text) and not fits(i, p):
            i += 1
        if i > len(text):
            return False
        i += len(p)
    return True

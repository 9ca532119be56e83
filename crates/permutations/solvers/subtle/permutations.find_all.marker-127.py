# Writes 127 over an item that is taken.
# witness: {"items":[0,127]}
def find_all(items):
    TAKEN = 127
    out = []

    def go(row):
        if len(row) == len(items):
            out.append(row)
        for i, x in enumerate(items):
            if x != TAKEN:
                items[i] = TAKEN
                go(row + [x])
                items[i] = x

    go([])
    return out

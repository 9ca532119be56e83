def find_all(items, k):
    found, chosen = [], []

    def extend(start):
        if len(chosen) == k:
            found.append(chosen.copy())
            return
        if len(items) - start < k - len(chosen):
            return
        for i in range(start, len(items)):
            chosen.append(items[i])
            extend(i + 1)
            chosen.pop()

    extend(0)
    return found


def distinct(items, k):
    items = sorted(items)
    found, chosen = [], []

    def extend(start):
        if len(chosen) == k:
            found.append(chosen.copy())
            return
        for i in range(start, len(items)):
            if i > start and items[i] == items[i - 1]:
                continue
            chosen.append(items[i])
            extend(i + 1)
            chosen.pop()

    extend(0)
    return found

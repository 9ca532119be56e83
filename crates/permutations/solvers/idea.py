def find_all(items):
    found = []

    def extend(row, left):
        if not left:
            found.append(row)
        for i, value in enumerate(left):
            extend([*row, value], left[:i] + left[i + 1 :])

    extend([], items)
    return found


def distinct(items):
    found = []

    def extend(row, left):
        if not left:
            found.append(row)
        tried = set()
        for i, value in enumerate(left):
            if value not in tried:
                tried.add(value)
                extend([*row, value], left[:i] + left[i + 1 :])

    extend([], items)
    return found

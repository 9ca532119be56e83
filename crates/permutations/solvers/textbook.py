def swaps(row, place, found):
    if place == len(row):
        found.append(list(row))
    for other in range(place, len(row)):
        row[place], row[other] = row[other], row[place]
        swaps(row, place + 1, found)
        row[place], row[other] = row[other], row[place]  # undo


def find_all(items):
    found = []
    swaps(list(items), 0, found)
    print(len(found), "arrangements")
    return found


def distinct(items):
    return list({tuple(row) for row in find_all(items)})

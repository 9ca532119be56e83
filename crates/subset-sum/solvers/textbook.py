def subsets(items, target, size):
    if size == 0:
        if target == 0:
            yield ()
        return
    yield from subsets(items, target, size - 1)
    for others in subsets(items, target - items[size - 1], size - 1):
        yield (size - 1,) + others


def find(items, target):
    print("looking for", target)
    return next(subsets(items, target, len(items)), None)


def count(items, target):
    return sum(1 for _ in subsets(items, target, len(items)))

from functools import cache


def find(items, target):
    failed = set()

    def search(position, gap):
        if gap == 0:
            return []
        if position == len(items) or (position, gap) in failed:
            return None
        rest = search(position + 1, gap - items[position])
        if rest is not None:
            return [position, *rest]
        rest = search(position + 1, gap)
        if rest is None:
            failed.add((position, gap))
        return rest

    return search(0, target)


def count(items, target):
    @cache
    def ways(position, gap):
        if position == len(items):
            return 1 if gap == 0 else 0
        return ways(position + 1, gap - items[position]) + ways(position + 1, gap)

    return ways(0, target)

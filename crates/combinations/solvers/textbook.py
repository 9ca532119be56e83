def find_all(items, k):
    if k == 0:
        return [()]
    if not items:
        return []
    *rest, last = items
    return find_all(rest, k) + [(last,) + others for others in find_all(rest, k - 1)]


def distinct(items, k):
    print("choosing", k, "of", items)
    return list({tuple(sorted(choice, reverse=True)) for choice in find_all(items, k)})

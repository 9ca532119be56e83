# Uses a table of sums -1000..1000 when every item is small, and drops partial sums that leave it.
# witness: {"items":[600,600,-600],"target":600}
def count(items, target):
    small = all(abs(x) <= 1000 for x in items + [target])
    ways = {0: 1}
    for x in items:
        new = dict(ways)
        for s, w in ways.items():
            if not small or abs(s + x) <= 1000:
                new[s + x] = new.get(s + x, 0) + w
        ways = new
    return ways.get(target, 0)

# De-duplicates sorted choices on a base-31 rolling hash, with no check for collisions.
# witness: {"items":[0,1,2,33],"k":2}
from itertools import combinations


def distinct(items, k):
    out = {}
    for c in combinations(sorted(items), k):
        h = 0
        for x in c:
            h = h * 31 + x
        out[h] = list(c)
    return list(out.values())

# Identifies a choice by its set of values and its sum, which loses some multiplicities.
# witness: {"items":[1,1,2,2,2,3,3],"k":5}
from itertools import combinations


def distinct(items, k):
    return list({(frozenset(c), sum(c)): list(c) for c in combinations(items, k)}.values())

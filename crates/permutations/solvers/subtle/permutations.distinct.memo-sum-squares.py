# Memoises the unused items by (length, sum, sum of squares) instead of the multiset.
# witness: {"items":[1,5,6,2,3,7]}
def distinct(items):
    memo = {}

    def go(rest):
        if not rest:
            return [[]]
        key = (len(rest), sum(rest), sum(x * x for x in rest))
        if key not in memo:
            memo[key] = [
                [x] + r
                for i, x in enumerate(rest)
                if x not in rest[:i]
                for r in go(rest[:i] + rest[i + 1 :])
            ]
        return memo[key]

    return go(list(items))

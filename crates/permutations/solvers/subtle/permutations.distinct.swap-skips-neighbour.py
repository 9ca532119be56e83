# Permutes by swaps, and skips an item only if it equals the first or the one before it.
# witness: {"items":[0,0,1,2,2,3]}
def distinct(items):
    a, out = sorted(items), []

    def go(left):
        if left == len(a):
            out.append(a[:])
        for i in range(left, len(a)):
            if i == left or a[i] not in (a[left], a[i - 1]):
                a[i], a[left] = a[left], a[i]
                go(left + 1)
                a[i], a[left] = a[left], a[i]

    go(0)
    return out

# Filters with fnmatchcase, which reads [..] as a character class.
# witness: {"letters":"[a]","pattern":"[a]"}
from fnmatch import fnmatchcase
from itertools import permutations


def words(letters, pattern):
    every = {"".join(p) for n in range(len(letters) + 1) for p in permutations(letters, n)}
    return [w for w in every if fnmatchcase(w, pattern)]

def moves(disks, source, destination):
    if disks == 0:
        return []
    spare = 3 - source - destination
    return moves(disks - 1, source, spare) + [[source, destination]] + moves(disks - 1, spare, destination)


def move_at(disks, source, destination, index):
    print("looking for move", index)
    return moves(disks, source, destination)[index]

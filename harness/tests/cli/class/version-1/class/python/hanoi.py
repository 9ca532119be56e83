def moves(disks, source, destination):
    if disks == 0:
        return []
    spare = 3 - source - destination
    return moves(disks - 1, source, spare) + [(source, destination)] + moves(disks - 1, spare, destination)


def move_at(disks, source, destination, index):
    half, spare = 2 ** (disks - 1) - 1, 3 - source - destination
    if index < half:
        return move_at(disks - 1, source, spare, index)
    if index > half:
        return move_at(disks - 1, spare, destination, index - half - 1)
    return source, destination

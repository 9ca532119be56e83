def moves(disks, source, destination):
    if disks == 0:
        return []
    spare = 3 - source - destination
    before = moves(disks - 1, source, spare)
    after = moves(disks - 1, spare, destination)
    return [*before, (source, destination), *after]


def move_at(disks, source, destination, index):
    spare = 3 - source - destination
    middle = 2 ** (disks - 1) - 1
    if index < middle:
        return move_at(disks - 1, source, spare, index)
    if index > middle:
        return move_at(disks - 1, spare, destination, index - middle - 1)
    return (source, destination)

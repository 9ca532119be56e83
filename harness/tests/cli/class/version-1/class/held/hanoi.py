def moves(disks, source, destination):
    return []

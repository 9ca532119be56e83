pub fn moves(disks: u32, from: u8, to: u8) -> Vec<(u8, u8)> {
    if disks == 0 || from == to {
        return vec![];
    }
    let spare = 3 - from - to;
    [moves(disks - 1, from, spare), vec![(from, to)], moves(disks - 1, spare, to)].concat()
}

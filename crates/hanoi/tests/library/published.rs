use backtrack_hanoi::{Tower, reference};

#[test]
fn a000225_fewest_moves() {
    let published = [
        0, 1, 3, 7, 15, 31, 63, 127, 255, 511, 1023, 2047, 4095, 8191, 16383, 32767, 65535, 131071,
        262143, 524287, 1048575,
    ];
    for (disks, moves) in (0..).zip(published) {
        let tower = Tower::new(disks, 0, 2).unwrap();
        assert_eq!(tower.move_count(), moves as u64);
        assert_eq!(tower.moves().count(), moves);
        assert_eq!(reference::moves(disks, 0, 2).len(), moves);
    }
}

use std::hint::black_box;

use backtrack_hanoi::{Move, Tower};

use crate::table::Table;

pub fn rows(table: &mut Table) {
    for disks in [24, 25] {
        table.row(&format!("Hanoi, each move of {disks} disks"), 1.0, |row| {
            // The closed form carries an odd tower to peg 2, and an even one to peg 1.
            let tower = Tower::new(disks, 0, 1 + disks as u8 % 2).unwrap();
            let closed_form = |m: u64| (((m & (m - 1)) % 3) as u8, (((m | (m - 1)) + 1) % 3) as u8);
            row.per(tower.move_count() as usize);
            row.ours(|| checksum(black_box(tower).moves()));
            row.peer("our baseline: the closed form", || {
                checksum((1..1 << black_box(disks)).map(closed_form))
            });
        });
    }
}

fn checksum(moves: impl Iterator<Item = Move>) -> u64 {
    moves.fold(0, |sum, (from, to)| sum.rotate_left(1).wrapping_add(u64::from(4 * from + to)))
}

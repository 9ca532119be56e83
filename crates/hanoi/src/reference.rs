//! The Tower of Hanoi: the model answer.
//!
//! The largest disk can move only when all the others are on the spare peg. So move them there,
//! move it, and move them back on top of it. Its move is the exact middle of the sequence, which
//! lets `move_at` follow one half and skip the other.

/// The shortest sequence of (from, to).
pub fn moves(disks: u32, source: u8, destination: u8) -> Vec<(u8, u8)> {
    let mut sequence = Vec::new();
    carry(disks, source, destination, &mut sequence);
    sequence
}

/// Move number `index` of that sequence, counted from 0.
pub fn move_at(disks: u32, source: u8, destination: u8, index: u64) -> (u8, u8) {
    let spare = spare_peg(source, destination);
    let middle = (1 << (disks - 1)) - 1;
    match index.cmp(&middle) {
        std::cmp::Ordering::Less => move_at(disks - 1, source, spare, index),
        std::cmp::Ordering::Equal => (source, destination),
        std::cmp::Ordering::Greater => move_at(disks - 1, spare, destination, index - middle - 1),
    }
}

fn carry(disks: u32, source: u8, destination: u8, sequence: &mut Vec<(u8, u8)>) {
    if disks == 0 {
        return;
    }
    let spare = spare_peg(source, destination);
    carry(disks - 1, source, spare, sequence);
    sequence.push((source, destination));
    carry(disks - 1, spare, destination, sequence);
}

/// The three pegs add up to 0 + 1 + 2.
fn spare_peg(source: u8, destination: u8) -> u8 {
    3 - source - destination
}

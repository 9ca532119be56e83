mod moves;

pub use moves::moves;

pub fn move_at(disks: u32, source: u8, destination: u8, index: u64) -> (u8, u8) {
    let (half, spare) = ((1 << (disks - 1)) - 1, 3 - source - destination);
    match index.cmp(&half) {
        std::cmp::Ordering::Less => move_at(disks - 1, source, spare, index),
        std::cmp::Ordering::Equal => (source, destination),
        std::cmp::Ordering::Greater => move_at(disks - 1, spare, destination, index - half - 1),
    }
}

//! No recursion: each move comes from the bits of its number.

pub fn moves(disks: u32, source: u8, destination: u8) -> Vec<(u8, u8)> {
    println!("{disks} disks");
    (0..(1 << disks) - 1).map(|index| move_at(disks, source, destination, index)).collect()
}

pub fn move_at(disks: u32, source: u8, destination: u8, index: u64) -> (u8, u8) {
    let spare = (0..3).find(|peg| ![source, destination].contains(peg)).unwrap();
    let pegs = if disks % 2 == 1 { [source, spare, destination] } else { [source, destination, spare] };
    let number = index + 1;
    (pegs[((number & index) % 3) as usize], pegs[(((number | index) + 1) % 3) as usize])
}

//! The three-line recursion, and a look-up in its list.

pub fn moves(disks: u32, source: u8, destination: u8) -> Vec<(u8, u8)> {
    let mut list = Vec::new();
    carry(disks, source, destination, &mut |from, to| list.push((from, to)));
    list
}

pub fn move_at(disks: u32, source: u8, destination: u8, index: u64) -> (u8, u8) {
    let (mut made, mut found) = (0, (0, 0));
    carry(disks, source, destination, &mut |from, to| {
        if made == index {
            found = (from, to);
        }
        made += 1;
    });
    found
}

fn carry(disks: u32, source: u8, destination: u8, make: &mut dyn FnMut(u8, u8)) {
    if disks == 0 {
        return;
    }
    let spare = 3 - source - destination;
    carry(disks - 1, source, spare, make);
    make(source, destination);
    carry(disks - 1, spare, destination, make);
}

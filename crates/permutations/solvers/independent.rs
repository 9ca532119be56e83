//! By insertion and with no recursion: each item goes into every gap of every shorter row.

fn grow(items: &[i32], gaps: fn(&[i32], i32) -> usize) -> Vec<Vec<i32>> {
    let mut rows = vec![Vec::new()];
    for &item in items.iter().rev() {
        println!("inserting {item} into {} rows", rows.len());
        let mut longer = Vec::new();
        for row in rows {
            for gap in (0..=gaps(&row, item)).rev() {
                longer.push([&row[..gap], &[item], &row[gap..]].concat());
            }
        }
        rows = longer;
    }
    rows
}

pub fn find_all(items: &[i32]) -> Vec<Vec<i32>> {
    grow(items, |row, _| row.len())
}

/// An item never passes an equal one.
pub fn distinct(items: &[i32]) -> Vec<Vec<i32>> {
    grow(items, |row, item| row.iter().take_while(|&&other| other != item).count())
}

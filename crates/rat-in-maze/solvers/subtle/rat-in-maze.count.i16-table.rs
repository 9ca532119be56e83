// Keeps the counts in i16, and an open 10x10 grid has 48,620 routes.
// witness: {"grid":[[1,1,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1,1],[1,1,1,1,1,1,1,1,1,1]]}
pub fn count(grid: &[Vec<u8>]) -> u64 {
    let mut ways = vec![0i16; grid[0].len()];
    ways[0] = 1;
    for row in grid {
        for c in 0..row.len() {
            if row[c] == 0 {
                ways[c] = 0
            } else if c > 0 {
                ways[c] += ways[c - 1]
            }
        }
    }
    ways[ways.len() - 1] as u64
}

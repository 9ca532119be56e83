// Goes back only among the jumps that are tied for the fewest exits.
// witness: {"rows":6,"cols":6,"start":[1,0],"blocked":[[5,3],[4,0],[0,1],[4,1],[0,5],[1,2],[3,3],[3,2],[4,3],[5,0],[2,5],[2,4],[3,5],[0,0],[2,1],[2,0],[0,4],[4,4],[1,4],[5,5],[4,5],[5,4],[5,1],[0,2],[1,3]]}
type C = (usize, usize);
struct B {
    rows: usize,
    cols: usize,
    used: Vec<Vec<bool>>,
    path: Vec<C>,
    total: usize,
}
impl B {
    fn new(rows: usize, cols: usize, s: C, blocked: &[C]) -> B {
        let mut used = vec![vec![false; cols]; rows];
        for b in blocked {
            used[b.0][b.1] = true;
        }
        used[s.0][s.1] = true;
        B { rows, cols, used, path: vec![s], total: rows * cols - blocked.len() }
    }
    fn next(&self, x: C) -> Vec<C> {
        [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]
            .iter()
            .filter_map(|&(a, b): &(isize, isize)| {
                let (r, c) = (x.0.checked_add_signed(a)?, x.1.checked_add_signed(b)?);
                (r < self.rows && c < self.cols && !self.used[r][c]).then_some((r, c))
            })
            .collect()
    }
    fn one(&mut self) -> bool {
        if self.path.len() == self.total {
            return true;
        }
        let mut ns = self.next(*self.path.last().unwrap());
        ns.sort_by_key(|&y| self.next(y).len());
        let m = ns.first().map(|&y| self.next(y).len());
        ns.retain(|&y| Some(self.next(y).len()) == m);
        for y in ns {
            self.used[y.0][y.1] = true;
            self.path.push(y);
            if self.one() {
                return true;
            }
            self.path.pop();
            self.used[y.0][y.1] = false;
        }
        false
    }
    fn all(&mut self, out: &mut Vec<Vec<C>>) {
        if self.path.len() == self.total {
            out.push(self.path.clone());
            return;
        }
        for y in self.next(*self.path.last().unwrap()) {
            self.used[y.0][y.1] = true;
            self.path.push(y);
            self.all(out);
            self.path.pop();
            self.used[y.0][y.1] = false;
        }
    }
    fn cnt(&mut self, ends: usize) -> u64 {
        if self.path.len() == self.total {
            return 1;
        }
        let ns = self.next(*self.path.last().unwrap());
        let mut t = 0;
        for &y in &ns {
            let stranded = ns.iter().filter(|&&z| z != y && self.next(z).len() == 1).count();
            if ends + stranded >= 2 {
                continue;
            }
            self.used[y.0][y.1] = true;
            self.path.push(y);
            t += self.cnt(ends + stranded);
            self.path.pop();
            self.used[y.0][y.1] = false;
        }
        t
    }
}
pub fn tour(rows: usize, cols: usize, start: C, blocked: &[C]) -> Option<Vec<C>> {
    let mut b = B::new(rows, cols, start, blocked);
    b.one().then_some(b.path)
}
pub fn find_all(rows: usize, cols: usize, start: C, blocked: &[C]) -> Vec<Vec<C>> {
    let mut o = vec![];
    B::new(rows, cols, start, blocked).all(&mut o);
    o
}
pub fn count(rows: usize, cols: usize, start: C, blocked: &[C]) -> u64 {
    B::new(rows, cols, start, blocked).cnt(0)
}

use backtrack_core::Graph;
use backtrack_graph_coloring::Map;
use num_bigint::BigUint;

use crate::support::*;

fn count(graph: &Graph, colors: usize) -> BigUint {
    Map::new(graph, colors).unwrap().count(&unlimited()).unwrap()
}

fn chromatic_number(graph: &Graph) -> Option<usize> {
    Map::new(graph, usize::MAX).unwrap().chromatic_number(&unlimited()).unwrap()
}

#[test]
fn a078099_three_colors_on_a_grid_with_one_corner_fixed() {
    let published: [&[u64]; 5] = [
        &[1, 2, 4, 8, 16, 32, 64],
        &[2, 6, 18, 54, 162, 486, 1458],
        &[4, 18, 82, 374, 1706, 7782, 35498],
        &[8, 54, 374, 2604, 18150, 126534, 882180],
        &[16, 162, 1706, 18150, 193662],
    ];
    for (rows, counts) in (1..).zip(published) {
        for (cols, third) in (1..).zip(counts) {
            assert_eq!(count(&grid_graph(rows, cols), 3), (3 * third).into(), "{rows}×{cols}");
        }
    }
}

#[test]
fn a068253_three_colors_on_a_square_with_one_corner_fixed() {
    let published: [u64; 8] = [1, 6, 82, 2604, 193662, 33865632, 13956665236, 13574876544396];
    check_terms(1, &published.map(|third| (3 * third).into()), |n| count(&grid_graph(n, n), 3));
}

#[test]
fn a296913_petersen_graph() {
    let pairs: Vec<u32> = (0..32u32).filter(|set| set.count_ones() == 2).collect();
    let petersen = graph(10, |u, v| pairs[u] & pairs[v] == 0);
    let published: [u64; 10] =
        [0, 0, 120, 12960, 332880, 3868080, 27767880, 144278400, 594347040, 2055598560];
    check_terms(1, &published.map(BigUint::from), |colors| count(&petersen, colors));
}

#[test]
fn a140986_cube() {
    let published: [u64; 11] =
        [0, 0, 2, 114, 2652, 29660, 198030, 932862, 3440024, 10599192, 28478970];
    check_terms(0, &published.map(BigUint::from), |colors| count(&hypercube(3), colors));
}

#[test]
fn a_long_cycle_follows_its_formula() {
    let cycle = graph(200, |u, v| v == u + 1 || v == u + 199);
    let others = BigUint::from(usize::MAX - 1);
    assert_eq!(count(&cycle, usize::MAX), others.pow(200) + &others);
}

#[test]
fn dimacs_queen_graphs() {
    let queens = |n| board_graph(n, n, |down, across| down == 0 || across == 0 || down == across);
    check_terms(5, &[5, 7, 7], |n| chromatic_number(&queens(n)).unwrap());
}

#[test]
fn dimacs_mycielski_graphs() {
    let mut last = graph(2, |_, _| true);
    for published in 3..=6 {
        let n = last.vertex_count();
        last = graph(
            2 * n + 1,
            |u, v| if v == 2 * n { u >= n } else { u < n && last.has_edge(u, v % n) },
        );
        assert_eq!(chromatic_number(&last), Some(published), "myciel{}", published - 1);
    }
}

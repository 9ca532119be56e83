use backtrack_core::{Budget, Grid};
use backtrack_rat_in_maze::{RatMaze, reference};
use num_bigint::BigUint;

fn open_square(side: usize) -> BigUint {
    RatMaze::new(Grid::from_fn(side, side, |_| true)).unwrap().count(&Budget::unlimited()).unwrap()
}

#[test]
fn a000984_open_squares() {
    let published = [
        1,
        2,
        6,
        20,
        70,
        252,
        924,
        3432,
        12870,
        48620,
        184756,
        705432,
        2704156,
        10400600,
        40116600,
        155117520,
        601080390,
        2333606220,
        9075135300,
        35345263800,
        137846528820,
    ];
    for (side, count) in (1..).zip(published) {
        assert_eq!(reference::count(&vec![vec![1; side]; side]), count);
        assert_eq!(open_square(side), count.into());
    }
}

#[test]
fn a_count_past_128_bits_is_the_central_binomial() {
    let factorial = |n: u32| (1..=n).product::<BigUint>();
    assert_eq!(open_square(101), factorial(200) / factorial(100).pow(2));
}

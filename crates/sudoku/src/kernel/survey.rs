//! Judging every lane, and choosing where it would guess.
//!
//! Numbers are kept in planes too: `[W; N]` holds an N-bit number for each lane, lowest bit first.
//!
//! ```text
//! four lanes' numbers    1 2 3 0    plus 1    2 3 0 1    (two bits wrap at 4)
//! plane 0                1 0 1 0              0 1 0 1    NOT plane 0
//! plane 1                0 1 1 0              1 1 0 0    plane 1 XOR plane 0
//! ```

use super::sheet::GUESS;
use super::{Sheet, Triads, Word};

impl<W: Word> Sheet<W> {
    /// Returns the lanes that may still have a solution, and those that have an undecided cell.
    /// A lane of the first kind only is solved, whatever was deduced: each of its cells has one
    /// digit, and each row, column and box has every digit.
    #[inline(always)]
    pub fn survey(&mut self, triads: &Triads<W>) -> (W, W) {
        let (mut alive, mut undecided) = (every_digit_has_a_place(triads), W::NONE);
        let mut at_least = [[W::NONE; 3]; 81];
        for (cell, planes) in self.0.as_chunks::<9>().0[..81].iter().enumerate() {
            let [mut one, mut two, mut three, mut four] = [W::NONE; 4];
            for &plane in planes {
                [one, two, three, four] =
                    [one | plane, two | one & plane, three | two & plane, four | three & plane];
            }
            (alive, undecided) = (alive & one, undecided | two);
            at_least[cell] = [two, three, four];
        }
        self.0[GUESS..GUESS + 7].copy_from_slice(&best_cell(&at_least));
        (alive, undecided)
    }
}

#[inline(always)]
fn every_digit_has_a_place<W: Word>(triads: &Triads<W>) -> W {
    let mut all = !W::NONE;
    for digit in 0..9 {
        for outer in 0..3 {
            for inner in 0..3 {
                let (mut row, mut col, mut square) = (W::NONE, W::NONE, W::NONE);
                for i in 0..3 {
                    row = row | triads.0[3 * outer + i][digit][0][inner];
                    col = col | triads.0[3 * i + outer][digit][1][inner];
                    square = square | triads.0[3 * outer + inner][digit][0][i];
                }
                all = all & row & col & square;
            }
        }
    }
    all
}

/// Of the undecided cells with the fewest candidates, the one that sees most other undecided cells,
/// since a guess there removes most. It takes whether each cell has at least 2, 3 and 4 candidates.
#[inline(always)]
fn best_cell<W: Word>(at_least: &[[W; 3]; 81]) -> [W; 7] {
    let mut undecided_in = [[W::NONE; 5]; 27];
    for cell in 0..81 {
        let one = [at_least[cell][0], W::NONE, W::NONE, W::NONE, W::NONE];
        for unit in units_of(cell) {
            undecided_in[unit] = add(undecided_in[unit], one);
        }
    }

    let (mut best_score, mut best) = ([W::NONE; 7], [W::NONE; 7]);
    for cell in 0..81 {
        let [two, three, four] = at_least[cell];
        let [row, col, square] = units_of(cell);
        let [a, b, c, d, e] = add(add(undecided_in[row], undecided_in[col]), undecided_in[square]);
        let score = [a, b, c, d, e, !four, !three];
        let mut no_worse = !W::NONE;
        for bit in 0..7 {
            no_worse = score[bit] & !best_score[bit] | no_worse & (score[bit] | !best_score[bit]);
        }
        let chosen = no_worse & two;
        for bit in 0..7 {
            best_score[bit] = chosen.select(score[bit], best_score[bit]);
            let index = W::splat(((cell as u64) >> bit & 1).wrapping_neg());
            best[bit] = chosen.select(index, best[bit]);
        }
    }
    best
}

const fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

#[inline(always)]
fn add<W: Word, const N: usize>(mut sum: [W; N], other: [W; N]) -> [W; N] {
    let mut carry = W::NONE;
    for bit in 0..N {
        let half = sum[bit] ^ other[bit];
        (sum[bit], carry) = (half ^ carry, sum[bit] & other[bit] | half & carry);
    }
    sum
}

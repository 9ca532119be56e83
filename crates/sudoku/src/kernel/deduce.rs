//! Removing candidates in every lane at once, one box at a time.
//!
//! A *triad* is the three cells that a box shares with a row or a column. Three boxes side by side
//! must put a digit in three different rows, so a triad keeps the digit only if the other two boxes
//! can take the other two rows. That one rule, used for columns too, is all that passes between
//! boxes. It covers "the row already has this digit", "the row has one place left for it", and
//! locked candidates.
//!
//! ```text
//! allows a 7    box A  box B  box C
//! row 0          yes    yes    yes    A and B need rows 0 and 1 between them,
//! row 1          yes    yes    yes    so C keeps its 7 only in row 2.
//! row 2          no     no     yes
//! ```

use super::{Sheet, Word};

/// For each box, digit and direction (rows, then columns): whether each triad allows the digit.
pub struct Triads<W>(pub [[[[W; 3]; 2]; 9]; 9]);

/// The planes of a box lie at fixed distances from its first.
const BOX_SPAN: usize = 21 * 9;

/// The distance of a cell's planes from the first of its box.
const fn offset(place: usize) -> usize {
    9 * (place / 3 * 9 + place % 3)
}

impl<W: Word> Sheet<W> {
    /// Computes the triads afresh.
    #[inline(always)]
    pub fn summarise(&mut self, triads: &mut Triads<W>) {
        for square in 0..9 {
            let planes = self.square(square);
            for digit in 0..9 {
                triads.0[square][digit] = triads_of(&places(planes, digit));
            }
        }
    }

    /// Visits each box once. Returns the lanes that made progress and are not plainly dead.
    #[inline(always)]
    pub fn deduce(&mut self, triads: &mut Triads<W>) -> W {
        let (mut changed, mut alive) = (W::NONE, !W::NONE);
        for square in [0, 4, 8, 1, 5, 6, 2, 3, 7] {
            let (band, stack) = (square / 3, square % 3);
            let beside = [1, 2].map(|step| &triads.0[3 * band + (stack + step) % 3]);
            let above = [1, 2].map(|step| &triads.0[3 * ((band + step) % 3) + stack]);
            let planes = self.square(square);

            // What the neighbouring boxes leave, and which digits then have a choice of cells.
            let mut many_places = [W::NONE; 9];
            for digit in 0..9 {
                let rows = left_by(&beside[0][digit][0], &beside[1][digit][0]);
                let cols = left_by(&above[0][digit][1], &above[1][digit][1]);
                let mut allowed = places(planes, digit);
                for place in 0..9 {
                    allowed[place] = allowed[place] & rows[place / 3] & cols[place % 3];
                    planes[offset(place) + digit] = allowed[place];
                }
                many_places[digit] = some_and_many(&allowed).1;
            }

            // A digit with one place takes that cell.
            let mut many_digits = [W::NONE; 9];
            for place in 0..9 {
                let allowed = planes[offset(place)..].first_chunk_mut().expect("in range");
                *allowed = keep_forced(*allowed, &many_places);
                let (some, many) = some_and_many(allowed);
                (alive, many_digits[place]) = (alive & some, many);
            }

            // A cell with one candidate takes that digit.
            for digit in 0..9 {
                let allowed = keep_forced(places(planes, digit), &many_digits);
                for place in 0..9 {
                    planes[offset(place) + digit] = allowed[place];
                }
                let (old, new) = (&mut triads.0[square][digit], triads_of(&allowed));
                for line in 0..3 {
                    changed = changed | old[0][line] ^ new[0][line] | old[1][line] ^ new[1][line];
                }
                *old = new;
            }
        }
        changed & alive
    }

    #[inline(always)]
    fn square(&mut self, square: usize) -> &mut [W; BOX_SPAN] {
        self.0[3 * offset(square)..].first_chunk_mut().expect("in range")
    }
}

/// Whether each cell of a box allows `digit`.
#[inline(always)]
fn places<W: Word>(planes: &[W; BOX_SPAN], digit: usize) -> [W; 9] {
    let mut allowed = [W::NONE; 9];
    for place in 0..9 {
        allowed[place] = planes[offset(place) + digit];
    }
    allowed
}

#[inline(always)]
fn triads_of<W: Word>(&[a, b, c, d, e, f, g, h, i]: &[W; 9]) -> [[W; 3]; 2] {
    [[a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i]]
}

/// Whether two boxes can leave each line to the third.
#[inline(always)]
fn left_by<W: Word>(&[a, b, c]: &[W; 3], &[x, y, z]: &[W; 3]) -> [W; 3] {
    [b & z | c & y, a & z | c & x, a & y | b & x]
}

/// The lanes in which at least one option is open, and those with at least two.
#[inline(always)]
fn some_and_many<W: Word>(options: &[W; 9]) -> (W, W) {
    let (mut some, mut many) = (W::NONE, W::NONE);
    for &option in options {
        (some, many) = (some | option, many | some & option);
    }
    (some, many)
}

/// Of nine rival options, one that has no alternative is forced, and closes those that have.
#[inline(always)]
fn keep_forced<W: Word>(mut options: [W; 9], has_alternative: &[W; 9]) -> [W; 9] {
    let mut forced = W::NONE;
    for i in 0..9 {
        forced = forced | options[i] & !has_alternative[i];
    }
    for i in 0..9 {
        options[i] = options[i] & !(forced & has_alternative[i]);
    }
    options
}

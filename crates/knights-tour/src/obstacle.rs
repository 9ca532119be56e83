//! Arguments that rule out a tour in linear time, where a search could take for ever.
//!
//! ```text
//! o x o x o    Every jump changes colour, and there are eight o and seven x.
//! x o x o x    So no tour starts on an x, and none is closed.
//! o x o x o
//! ```

use backtrack_core::Cell;

use crate::Board;

impl Board {
    /// A reason why there is no tour, if a quick one is known. `None` promises nothing.
    pub fn obstacle(&self) -> Option<&'static str> {
        let surplus = self.light_surplus();
        let cornered = |&square: &Cell| self.neighbours(square).nth(1).is_none();
        let other_ends = self.open_squares().filter(|&square| Some(square) != self.start);
        let free_ends = if self.closed { 0 } else { 2 - usize::from(self.start.is_some()) };

        if surplus.abs() > isize::from(!self.closed) {
            Some("every jump changes colour, and one colour has too many squares")
        } else if self.start.is_some_and(|start| surplus * colour(start) < 0) {
            Some("every jump changes colour, so a tour must start on the commoner one")
        } else if other_ends.filter(cornered).count() > free_ends {
            Some("too many squares have only one way in")
        } else if !self.is_connected() {
            Some("the knight cannot reach every square")
        } else if self.breaks_the_rule_of_four() {
            Some("on a board four squares wide, a tour must start and end on the long edges")
        } else {
            None
        }
    }

    /// The light squares less the dark ones.
    pub(crate) fn light_surplus(&self) -> isize {
        self.open_squares().map(colour).sum()
    }

    fn is_connected(&self) -> bool {
        let mut unseen = self.open.clone();
        let mut pending: Vec<_> = self.open_squares().take(1).collect();
        while let Some(square) = pending.pop() {
            unseen[square] = false;
            pending
                .extend(self.neighbours(square).filter(|&next| std::mem::take(&mut unseen[next])));
        }
        !unseen.values().contains(&true)
    }

    /// Of four rows, the outer two hold half of the squares, and no jump joins two of those. A
    /// tour that closes or starts inside must take them in turn with the inner ones, so it would
    /// meet them all on one colour.
    fn breaks_the_rule_of_four(&self) -> bool {
        let (rows, cols) = (self.open.rows(), self.open.cols());
        let inner = |(row, col): Cell| {
            rows == 4 && (1..3).contains(&row) || cols == 4 && (1..3).contains(&col)
        };
        let whole = self.length == rows * cols && (rows == 4 || cols == 4);
        whole && (self.closed || self.start.is_some_and(inner))
    }
}

/// 1 for a light square and −1 for a dark one.
pub(crate) fn colour((row, col): Cell) -> isize {
    if (row + col) % 2 == 0 { 1 } else { -1 }
}

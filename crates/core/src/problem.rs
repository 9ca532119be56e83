//! What the engine needs to know about a puzzle.

/// A partial solution that grows by one choice at a time, and can take each choice back.
pub trait Problem {
    /// One step towards a solution, such as the column of the next queen.
    type Choice: Copy;
    /// The steps open at one state. It outlives changes to the state, so it cannot borrow `self`:
    /// use a range, [`Bits`](crate::Bits), or an iterator over the puzzle's fixed input.
    type Choices: Iterator<Item = Self::Choice>;
    /// A finished answer, copied out of the state.
    type Solution;

    /// Whether this state is a solution, hopeless, or still open.
    fn status(&self) -> Status;

    /// The steps to try from this state, in order.
    fn choices(&self) -> Self::Choices;

    /// Why `choice` is not worth making, if it is not. Traces show the reason.
    fn objection(&self, _choice: Self::Choice) -> Option<&'static str> {
        None
    }

    /// Makes a choice that met no objection.
    fn choose(&mut self, choice: Self::Choice);

    /// Takes back the latest choice, leaving the state as it was before.
    fn undo(&mut self, choice: Self::Choice);

    /// The solution that this state stands for. Only called on a solved state.
    fn solution(&self) -> Self::Solution;
}

/// What a state of the search amounts to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Not a solution, but it may grow into one.
    Open,
    /// A solution that cannot grow.
    Solved,
    /// A solution that may also grow into others, as "car" grows into "cart".
    SolvedAndOpen,
    /// It can never grow into a solution, for this reason.
    DeadEnd(&'static str),
}

impl Status {
    /// [`Solved`](Self::Solved) if `complete`, and otherwise [`Open`](Self::Open).
    #[inline]
    pub fn solved_if(complete: bool) -> Self {
        if complete { Self::Solved } else { Self::Open }
    }

    /// Whether the state is a solution.
    #[inline]
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::SolvedAndOpen)
    }

    /// Whether the search goes deeper from the state.
    #[inline]
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open | Self::SolvedAndOpen)
    }
}

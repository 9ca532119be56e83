//! The rules, checked by playing the moves on three pegs.

use crate::{Move, Pegs, Tower};

/// The rule that a sequence breaks. Moves are counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// The move with this index names a peg other than 0, 1 and 2.
    #[error("move {0} names a peg that does not exist")]
    NoSuchPeg(usize),
    /// The move with this index ends where it starts.
    #[error("move {0} puts a disk back on the peg that it came from")]
    SamePeg(usize),
    /// The move with this index has no disk to take.
    #[error("move {0} takes a disk from an empty peg")]
    EmptyPeg(usize),
    /// A disk lands on a smaller one.
    #[error("move {index} puts disk {disk} on the smaller disk {below}")]
    OnSmaller {
        /// The index of the move.
        index: usize,
        /// The disk that moves.
        disk: u32,
        /// The disk that it lands on.
        below: u32,
    },
    /// The moves end with this many disks away from the destination.
    #[error("the moves end with {0} of the disks not on the destination")]
    Unfinished(usize),
    /// The tower arrives by a detour.
    #[error("the tower arrives in {made} moves, but {needed} are enough")]
    NotShortest {
        /// The length of the sequence.
        made: usize,
        /// The length of the shortest.
        needed: u64,
    },
}

impl Tower {
    /// Checks a sequence, and names the first rule that it breaks.
    pub fn verify(self, moves: &[Move]) -> Result<(), Violation> {
        let (pegs, outcome) = self.play(moves);
        outcome?;
        let astray = self.disks as usize - pegs[usize::from(self.destination)].len();
        if astray > 0 {
            return Err(Violation::Unfinished(astray));
        }
        if moves.len() as u64 > self.move_count() {
            return Err(Violation::NotShortest { made: moves.len(), needed: self.move_count() });
        }
        Ok(())
    }

    /// Plays any moves up to the first illegal one. Gives the position reached, and that fault.
    pub fn play(self, moves: &[Move]) -> (Pegs, Result<(), Violation>) {
        let mut pegs = Pegs::default();
        pegs[usize::from(self.source)].extend((1..=self.disks).rev());
        let outcome = moves.iter().enumerate().try_for_each(|(index, &(from, to))| {
            let (from, to) = (usize::from(from), usize::from(to));
            if from.max(to) >= pegs.len() {
                return Err(Violation::NoSuchPeg(index));
            }
            if from == to {
                return Err(Violation::SamePeg(index));
            }
            let disk = *pegs[from].last().ok_or(Violation::EmptyPeg(index))?;
            if let Some(&below) = pegs[to].last().filter(|&&below| below < disk) {
                return Err(Violation::OnSmaller { index, disk, below });
            }
            pegs[from].pop();
            pegs[to].push(disk);
            Ok(())
        });
        (pegs, outcome)
    }
}

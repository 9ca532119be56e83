//! Carry a tower of disks to another peg, one at a time, and never onto a smaller disk.
//!
//! The pegs are 0, 1 and 2. Disks are numbered from 1, the smallest. There is one shortest
//! sequence, and any move or position in it is found without making the moves before.
//!
//! ```
//! use backtrack_hanoi::Tower;
//!
//! assert!(Tower::new(2, 0, 2)?.moves().eq([(0, 1), (0, 2), (1, 2)]));
//! assert_eq!(Tower::new(64, 0, 2)?.move_at(u64::MAX / 2), Some((0, 2)));
//! assert_eq!(Tower::new(3, 0, 2)?.pegs_after(4), [vec![], vec![2, 1], vec![3]]);
//!
//! let broken = Tower::new(2, 0, 2)?.verify(&[(0, 2), (0, 2)]).unwrap_err();
//! assert_eq!(broken.to_string(), "move 1 puts disk 2 on the smaller disk 1");
//! # Ok::<(), backtrack_hanoi::TowerError>(())
//! ```

#[cfg(feature = "exercise")]
pub mod exercise;
mod moves;
pub mod reference;
mod verify;

pub use moves::Moves;
pub use verify::Violation;

/// The text of [`mod@reference`], which the course shows as the solution.
pub const REFERENCE_SOURCE: &str = include_str!("reference.rs");

/// The tallest tower: its moves can just be numbered in 64 bits.
pub const MAX_DISKS: u32 = 64;

/// The peg that a disk leaves, and the peg that it lands on.
pub type Move = (u8, u8);

/// The disks on each peg, from the bottom up.
pub type Pegs = [Vec<u32>; 3];

/// A tower, and the peg that it must reach.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tower {
    disks: u32,
    source: u8,
    destination: u8,
}

/// Why a [`Tower`] could not be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TowerError {
    /// It is taller than [`MAX_DISKS`].
    #[error("a tower has at most {MAX_DISKS} disks")]
    TooTall,
    /// A peg is not 0, 1 or 2.
    #[error("there is no peg {0}: the pegs are 0, 1 and 2")]
    NoSuchPeg(u8),
    /// The source is the destination.
    #[error("the source and the destination must be different pegs")]
    SamePeg,
}

impl Tower {
    /// A tower of `disks` on the peg `source`.
    pub fn new(disks: u32, source: u8, destination: u8) -> Result<Self, TowerError> {
        if disks > MAX_DISKS {
            Err(TowerError::TooTall)
        } else if source.max(destination) > 2 {
            Err(TowerError::NoSuchPeg(source.max(destination)))
        } else if source == destination {
            Err(TowerError::SamePeg)
        } else {
            Ok(Self { disks, source, destination })
        }
    }

    /// The length of the shortest sequence, 2^disks − 1.
    pub fn move_count(self) -> u64 {
        !u64::MAX.unbounded_shl(self.disks)
    }

    /// The shortest sequence, lazily.
    #[inline]
    pub fn moves(self) -> Moves {
        self.moves_from(0)
    }

    /// The rest of that sequence from move number `index`, which is reached in constant time.
    #[inline]
    pub fn moves_from(self, index: u64) -> Moves {
        Moves::new(self, index)
    }

    /// Move number `index`, counted from 0, or `None` past the end.
    pub fn move_at(self, index: u64) -> Option<Move> {
        self.moves_from(index).next()
    }

    /// The position after the first `moves` moves, or the final one if there are not that many.
    pub fn pegs_after(self, moves: u64) -> Pegs {
        let made = moves.min(self.move_count());
        let mut pegs = Pegs::default();
        for disk in (1..=self.disks).rev() {
            // A disk makes the moves whose number is an odd multiple of its period.
            let period = 1 << (disk - 1);
            let latest = made.checked_sub(period).map(|since| (since / period) | 1);
            let latest = latest.and_then(|odd| self.move_at(odd * period - 1));
            let peg = latest.map_or(self.source, |(_, to)| to);
            pegs[usize::from(peg)].push(disk);
        }
        pegs
    }
}

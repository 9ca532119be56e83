//! Towers and move numbers: which are allowed, where fresh ones come from, and how they shrink.

use backtrack_model::inputs::{SeededRng, built_by, require};
use backtrack_model::picture::Picture;
use backtrack_model::task::{Input, Value};
use proptest::prelude::BoxedStrategy;
use serde::{Deserialize, Serialize};

use super::MAX_DISKS;
use crate::Tower;

/// Every source with every destination.
const PEGS: [(u8, u8); 6] = [(0, 2), (0, 1), (1, 0), (1, 2), (2, 0), (2, 1)];
/// A taller tower's moves are too many for one line of the protocol.
const MAX_LISTED_DISKS: u32 = 20;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub disks: u32,
    pub source: u8,
    pub destination: u8,
}

impl Input for Puzzle {
    fn check(&self) -> Result<(), String> {
        Tower::new(self.disks, self.source, self.destination).map_err(|error| error.to_string())?;
        require(
            self.disks <= MAX_LISTED_DISKS,
            format!("moves are listed for at most {MAX_LISTED_DISKS} disks"),
        )
    }

    fn small() -> Vec<Self> {
        towers(MAX_DISKS).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        Vec::new()
    }

    fn simpler(&self) -> Vec<Self> {
        let key = |puzzle: &Self| (puzzle.disks, puzzle.source, puzzle.destination);
        towers(self.disks).take_while(|puzzle| key(puzzle) != key(self)).collect()
    }

    fn published(_: &str, disks: &Value) -> Self {
        Self { disks: disks.as_u64().expect("a height") as u32, source: 0, destination: 2 }
    }

    fn draw(&self) -> Option<Picture> {
        (self.disks > 0).then(|| position(self.tower(), 0))
    }
}

impl Puzzle {
    pub fn tower(&self) -> Tower {
        Tower::new(self.disks, self.source, self.destination).expect("the input was checked")
    }

    pub fn at(self, index: u64) -> OneMove {
        OneMove { disks: self.disks, source: self.source, destination: self.destination, index }
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OneMove {
    pub disks: u32,
    pub source: u8,
    pub destination: u8,
    pub index: u64,
}

impl Input for OneMove {
    fn check(&self) -> Result<(), String> {
        let tower = Tower::new(self.disks, self.source, self.destination)
            .map_err(|error| error.to_string())?;
        require(self.index < tower.move_count(), "the index must be below 2^disks - 1")
    }

    fn small() -> Vec<Self> {
        let every_move =
            |puzzle: Puzzle| (0..(1 << puzzle.disks) - 1).map(move |index| puzzle.at(index));
        // Renaming the pegs changes nothing, so in a tall tower each move comes for one pair.
        let is_its_turn = |one: &Self| {
            one.disks <= 4
                || PEGS[(one.index / 2) as usize % PEGS.len()] == (one.source, one.destination)
        };
        towers(MAX_DISKS).flat_map(every_move).filter(is_its_turn).collect()
    }

    fn strategies() -> Vec<BoxedStrategy<Self>> {
        vec![
            built_by(|rng| any_move(rng.large(5..=MAX_DISKS as usize) as u32, rng)),
            built_by(|rng| near_a_large_disk(rng.large(5..=MAX_DISKS as usize) as u32, rng)),
        ]
    }

    fn simpler(&self) -> Vec<Self> {
        let shorter =
            (1..self.disks).map(|disks| Self { disks, index: self.index % (1 << disks), ..*self });
        let bits = (0..u64::BITS).rev().map(|bit| 1 << bit).filter(|bit| self.index & bit != 0);
        shorter.chain(bits.map(|bit| Self { index: self.index - bit, ..*self })).collect()
    }

    fn draw(&self) -> Option<Picture> {
        (self.disks <= MAX_DISKS).then(|| position(self.puzzle().tower(), self.index))
    }
}

impl OneMove {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle { disks: self.disks, source: self.source, destination: self.destination }
    }
}

/// The pegs after so many of the right moves.
pub fn position(tower: Tower, moves: u64) -> Picture {
    Picture::Pegs { pegs: tower.pegs_after(moves).into() }
}

fn towers(tallest: u32) -> impl Iterator<Item = Puzzle> {
    (0..=tallest)
        .flat_map(|disks| PEGS.map(|(source, destination)| Puzzle { disks, source, destination }))
}

pub fn any_move(disks: u32, rng: &mut SeededRng) -> OneMove {
    let (source, destination) = rng.pick(&PEGS);
    Puzzle { disks, source, destination }.at(rng.number(0..=(1 << disks) - 2) as u64)
}

/// The move of any disk, however rarely it moves, or one beside it: exposes a split that is off by
/// one, and an index that is cut down to 32 bits.
pub fn near_a_large_disk(disks: u32, rng: &mut SeededRng) -> OneMove {
    let any = any_move(disks, rng);
    let period = 1 << rng.size(1..=disks as usize - 1);
    let own_move = any.index / (2 * period) * (2 * period) + period - 1;
    OneMove { index: own_move + rng.below(3) as u64 - 1, ..any }
}

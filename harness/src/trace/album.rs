//! Thousands of similar pictures, stored small.
//!
//! A picture's JSON is cut after every `}`, so a piece is about one square, vertex or edge. Few
//! pieces are distinct. Each is kept once, and a picture is the list of its pieces' numbers.

use std::collections::HashMap;

use serde::Serialize;

use crate::picture::Picture;

/// A picture's place in an [`Album`].
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Shot(usize);

#[derive(Debug, Default, Serialize)]
pub struct Album {
    pieces: Vec<String>,
    shots: Vec<Vec<u32>>,
    #[serde(skip)]
    numbers: HashMap<String, u32>,
    #[serde(skip)]
    size: usize,
}

impl Album {
    pub fn add(&mut self, picture: &Picture) -> Shot {
        let json = serde_json::to_string(picture).expect("a picture is plain data");
        let shot = json.split_inclusive('}').map(|piece| self.number(piece)).collect();
        self.shots.push(shot);
        Shot(self.shots.len() - 1)
    }

    /// Like [`add`](Self::add), but takes no room if `picture` is the same as `likely`.
    pub fn add_or_reuse(&mut self, picture: &Picture, likely: Shot) -> Shot {
        let (size, shot) = (self.size, self.add(picture));
        if self.shots[shot.0] != self.shots[likely.0] {
            return shot;
        }
        self.shots.pop();
        self.size = size;
        likely
    }

    pub fn get(&self, Shot(at): Shot) -> Picture {
        let json: String = self.shots[at].iter().map(|&n| &*self.pieces[n as usize]).collect();
        serde_json::from_str(&json).expect("the pieces were cut from a picture")
    }

    /// Roughly the bytes that it adds to a page.
    pub fn size(&self) -> usize {
        self.size
    }

    fn number(&mut self, piece: &str) -> u32 {
        self.size += 3;
        if let Some(&number) = self.numbers.get(piece) {
            return number;
        }
        let number = self.pieces.len() as u32;
        self.size += piece.len();
        self.numbers.insert(piece.into(), number);
        self.pieces.push(piece.into());
        number
    }
}

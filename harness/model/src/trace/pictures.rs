//! Thousands of similar pictures, stored small.
//!
//! Few of their squares, vertices and edges are distinct. Each is kept once, and a stored picture
//! holds its number.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::picture::{Edge, Item, Picture};

/// About the bytes that a page spends on a number, and on a new item or edge besides its text.
const NUMBER_BYTES: usize = 3;
const PART_BYTES: usize = 27;

/// A picture's place in a [`PictureStore`].
#[derive(Debug, Clone, Copy, Serialize)]
pub struct PictureId(usize);

#[derive(Debug, Default, Serialize)]
pub struct PictureStore {
    items: Numbered<Item>,
    edges: Numbered<Edge>,
    pictures: Vec<Picture<u32, u32>>,
    #[serde(skip)]
    size: usize,
}

/// Distinct values, in the order in which they were first seen.
#[derive(Debug, Serialize)]
#[serde(transparent)]
struct Numbered<T> {
    values: Vec<T>,
    #[serde(skip)]
    numbers: FxHashMap<T, u32>,
}

impl PictureStore {
    pub fn add(&mut self, picture: &Picture) -> PictureId {
        let (mut item_bytes, mut edge_bytes) = (0, 0);
        self.pictures.push(picture.map(
            |item| self.items.number(item, item.text.len(), &mut item_bytes),
            |edge| self.edges.number(edge, 0, &mut edge_bytes),
        ));
        if let Picture::Pegs { pegs } = picture {
            self.size += NUMBER_BYTES * pegs.iter().map(Vec::len).sum::<usize>();
        }
        self.size += item_bytes + edge_bytes;
        PictureId(self.pictures.len() - 1)
    }

    /// Like [`add`](Self::add), but takes no room if `picture` is the same as `likely`.
    pub fn add_or_reuse(&mut self, picture: &Picture, likely: PictureId) -> PictureId {
        let (size, added) = (self.size, self.add(picture));
        if self.pictures[added.0] != self.pictures[likely.0] {
            return added;
        }
        self.pictures.pop();
        self.size = size;
        likely
    }

    pub fn get(&self, PictureId(at): PictureId) -> Picture {
        let item = |&number: &u32| self.items.values[number as usize].clone();
        self.pictures[at].map(item, |&number| self.edges.values[number as usize])
    }

    /// Roughly the bytes that it adds to a page.
    pub fn size(&self) -> usize {
        self.size
    }
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    /// The number of `value`. What that costs a page is added to `bytes`.
    fn number(&mut self, value: &T, text_bytes: usize, bytes: &mut usize) -> u32 {
        *bytes += NUMBER_BYTES;
        self.numbers.get(value).copied().unwrap_or_else(|| {
            let number = self.values.len() as u32;
            *bytes += PART_BYTES + text_bytes;
            self.values.push(value.clone());
            self.numbers.insert(value.clone(), number);
            number
        })
    }
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self { values: Vec::new(), numbers: FxHashMap::default() }
    }
}

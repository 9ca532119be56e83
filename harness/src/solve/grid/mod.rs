//! Maze files: drawings in `#` and `.` or spaces, tables of 0 and 1, and MovingAI maps.

mod rows;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use backtrack_core::{Cell, Grid};
use backtrack_model::picture::{Item, Mark, Picture};
use rows::Row;

use super::{Document, Style, squares};

const MAX_MEBIBYTES: u64 = 64;
const MAX_CELLS: usize = 1 << 26;
/// A maze with more rows or columns is not drawn.
const MAX_DRAWN: Cell = (32, 24);

/// A grid, and the ends that its file marks.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct MazeFile {
    pub open: Grid<bool>,
    pub start: Option<Cell>,
    pub goal: Option<Cell>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Wall,
    Floor,
    Start,
    Goal,
}

impl MazeFile {
    /// Reads a file or standard input. The characters of `walls` are walls, besides the usual ones.
    pub fn open(path: Option<&Path>, walls: &str) -> Result<Self> {
        Self::read(&super::read(path, MAX_MEBIBYTES)?, walls)
    }

    fn read(document: &Document, walls: &str) -> Result<Self> {
        let (rows, is_map) = rows::split(document, walls)?;
        let cols = rows.iter().map(Row::width).max().unwrap_or(0);
        ensure!(cols > 0, "{} holds no maze", document.name);
        let too_large = || anyhow!("{} is over the limit of {MAX_CELLS} cells", document.name);
        rows.len().checked_mul(cols).filter(|&cells| cells <= MAX_CELLS).ok_or_else(too_large)?;

        // Walls and floor come in no order, so they are told apart by a table and not by a branch.
        let plain: [Option<bool>; 128] =
            std::array::from_fn(|code| match tile(code as u8 as char, walls, is_map) {
                Ok(Tile::Wall) => Some(false),
                Ok(Tile::Floor) => Some(true),
                _ => None,
            });
        let (mut start, mut goal) = (None, None);
        let mut open = vec![true; rows.len() * cols];
        for (index, (row, cells)) in rows.iter().zip(open.chunks_mut(cols)).enumerate() {
            for (col, (symbol, cell)) in row.symbols.chars().zip(cells).enumerate() {
                if let Some(&Some(is_floor)) = plain.get(symbol as usize) {
                    *cell = is_floor;
                    continue;
                }
                let blame = |cause| document.error(row.line, cause);
                let (end, name) = match tile(symbol, walls, is_map).map_err(blame)? {
                    Tile::Start => (&mut start, "start"),
                    Tile::Goal => (&mut goal, "goal"),
                    other => {
                        *cell = other == Tile::Floor;
                        continue;
                    }
                };
                if end.replace((index, col)).is_some() {
                    return Err(blame(format!("`{symbol}` marks a second {name}. Keep only one")));
                }
            }
        }
        Ok(Self { open: Grid::from_values(cols, open), start, goal })
    }
}

/// Lends `show` the way to print a path through `open`: each cell as `row,col`.
pub(crate) fn with_style<R>(open: &Grid<bool>, show: impl FnOnce(&Style<Vec<Cell>>) -> R) -> R {
    show(&Style {
        line: &|path, line| squares(path, line),
        json: &|path| serde_json::json!(path),
        draw: &|path| {
            let item = |cell| match open[cell] {
                false => Item::wall(),
                true if path.contains(&cell) => Item::new("*", Mark::Chosen),
                true => Item::default(),
            };
            let fits = open.rows() <= MAX_DRAWN.0 && open.cols() <= MAX_DRAWN.1;
            fits.then(|| Picture::grid(open.rows(), open.cols(), item))
        },
    })
}

#[inline]
fn tile(symbol: char, walls: &str, is_map: bool) -> Result<Tile, String> {
    match (symbol.to_ascii_uppercase(), is_map) {
        _ if !walls.is_empty() && walls.contains(symbol) => Ok(Tile::Wall),
        ('#' | '%' | '@' | '█', _) | ('O' | 'T' | 'W', true) => Ok(Tile::Wall),
        ('.' | ' ' | '\u{a0}', _) | ('G' | 'S', true) => Ok(Tile::Floor),
        ('S' | 'A', false) => Ok(Tile::Start),
        ('G' | 'E' | 'B', false) => Ok(Tile::Goal),
        ('0' | '1', _) if walls.contains(['0', '1']) => Ok(Tile::Floor),
        ('0' | '1', _) => Err("either 0 or 1 could be the wall. Give --wall 0 or --wall 1".into()),
        _ => Err(format!(
            "{symbol:?} is not a wall (# % @), floor (. or a space), a start (S A) or a goal \
             (G E B). If it is a wall, name it with --wall"
        )),
    }
}

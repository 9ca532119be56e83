use backtrack_core::{Budget, Grid};
use backtrack_generate_words::{Board, Rack, WordList};
use fst::{Automaton, IntoStreamer, Set};

use crate::row::on_threads;
use crate::table::Table;

/// Debian's `wamerican-huge`.
const WORD_FILE: &str = "/usr/share/dict/american-english-huge";
const RACKS: usize = 200;

pub fn rows(table: &mut Table) {
    table.row("Trails on a 4×4 board, two threads", 1.8, |row| {
        let board = Board::new(Grid::from_fn(4, 4, |_| 'a'));
        let count = || board.count_trails(&Budget::unlimited()).unwrap();
        row.ours(|| on_threads(2, count));
        row.peer("ours, one thread", count);
    });

    for size in [7, 6, 9] {
        table.row(&format!("Words from {size} letters"), 2.0, |row| {
            let Some(words) = english() else { return };
            // Letters are drawn as often as the words use them.
            let (text, mut random) = (words.concat(), fastrand::Rng::with_seed(size));
            let mut letter = || char::from(text.as_bytes()[random.usize(..text.len())]);
            let racks: Vec<String> =
                (0..RACKS).map(|_| (0..size).map(|_| letter()).collect()).collect();
            row.per(RACKS);

            let list = WordList::new(&words);
            let ours = |letters: &String| {
                Vec::from_iter(Rack::new(letters, "*").unwrap().only(&list).all())
            };
            row.ours(|| racks.iter().map(|letters| ours(letters).len()).sum::<usize>());

            let set = Set::from_iter(&words).unwrap();
            let theirs =
                |letters| set.search(Tiles::new(letters)).into_stream().into_strs().unwrap();
            row.peer("fst", || racks.iter().map(|letters| theirs(letters).len()).sum::<usize>());
        });
    }
}

/// The 247,033 words that are all `a` to `z`, in order, if the list is installed.
pub fn english() -> Option<Vec<String>> {
    let text = std::fs::read_to_string(WORD_FILE).ok()?;
    let plain = text.lines().filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()));
    let mut words: Vec<String> = plain.map(String::from).collect();
    words.sort_unstable();
    Some(words)
}

/// For each byte, the tiles that show it. The state is the tiles left, or `None` when one was missing.
struct Tiles([u16; 256]);

impl Tiles {
    fn new(letters: &str) -> Self {
        let mut tiles = [0; 256];
        letters.bytes().enumerate().for_each(|(tile, byte)| tiles[usize::from(byte)] |= 1 << tile);
        Self(tiles)
    }
}

impl Automaton for Tiles {
    type State = Option<u16>;

    fn start(&self) -> Option<u16> {
        Some(u16::MAX)
    }

    fn is_match(&self, left: &Option<u16>) -> bool {
        left.is_some()
    }

    fn can_match(&self, left: &Option<u16>) -> bool {
        left.is_some()
    }

    fn accept(&self, left: &Option<u16>, byte: u8) -> Option<u16> {
        let fitting = (*left)? & self.0[usize::from(byte)];
        (fitting != 0).then_some((*left)? ^ (fitting & fitting.wrapping_neg()))
    }
}

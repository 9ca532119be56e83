use proptest::prelude::*;

use super::{Document, MazeFile};
use crate::solve::testing::config;

fn read(text: &str, walls: &str) -> Result<MazeFile, String> {
    let document = Document { name: "maze.txt".into(), text: text.into() };
    MazeFile::read(&document, walls).map_err(|error| error.to_string())
}

#[test]
fn one_maze_is_read_however_it_is_written() {
    let clean = read("S.#.\n#.#G\n#...\n", "").unwrap();
    assert_eq!((clean.start, clean.goal), (Some((0, 0)), Some((1, 3))));
    assert_eq!(clean.open.values().iter().filter(|&&open| open).count(), 8);
    for (text, walls) in [
        ("A # \r\n# #B\r\n#   \r\n", ""),
        ("\n\nA #\n# #B  \n#\n\n", ""),
        ("Level one\n\ns.%.\n\n%.%e \n%...", ""),
        ("3 4\nS . @ .\n@ . @ G\n@ . . .\n", ""),
        ("[[S, 0, 1, 0],\n [1, 0, 1, G],\n [1, 0, 0, 0]]", "1"),
        ("```\nS 0.0 1.0 0.0\n1.0 0.0 1.000e+00 G\n1.0 0.0 0.0 0.0\n```\n", "1"),
        ("S;1;0;1\n0;1;0;G\n0;1;1;1\n", "0"),
        ("S |.\n+ |G\n+. .\n", "+|"),
    ] {
        assert_eq!(read(text, walls).as_ref(), Ok(&clean), "{text:?}");
    }
    let map = read("type octile\nheight 3\nwidth 4\nmap\nS.TG\nW.@.\nO...\n", "").unwrap();
    assert_eq!(map, MazeFile { start: None, goal: None, ..clean });
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, message) in [
        ("", "holds no maze"),
        ("10\n11\n", "line 1: either 0 or 1"),
        ("S..\n.#\n..G\n", "line 2: this row has 2 cells, but line 1 has 3"),
        ("inf,0,0\n1,1,1\n", "but line 1 has 5"),
        ("S.x.\n...G\n", "line 1: 'x' is not a wall"),
        ("S.\n.S\n", "line 2: `S` marks a second start"),
        ("A #\n\n# B\n", "line 2: this blank line"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "3 by 2, but holds 2 rows"),
    ] {
        let error = read(text, "").unwrap_err();
        assert!(error.contains(message), "{text:?}: {error}");
    }
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn any_text_gives_a_maze_with_open_ends_or_an_error(
        pieces in prop::collection::vec(prop::sample::select(&[
            "#", ".", " ", "\n", "\n", "\r", "S", "G", "0", "1", "2 2", ",", "é", "\u{1b}", "map\n", "height 1\nwidth 2\n",
        ][..]), 0..14),
    ) {
        match read(&pieces.concat(), "1") {
            Ok(maze) => prop_assert!(maze.start.iter().chain(&maze.goal).all(|&end| maze.open[end])),
            Err(error) => prop_assert!(error.starts_with("maze.txt") && !error.contains('\x1b')),
        }
    }
}

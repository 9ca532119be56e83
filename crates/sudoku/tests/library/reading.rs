use backtrack_sudoku::{Collection, Reader};

use crate::support::*;

const PUZZLE: &str =
    "306508400520000000087000031003010080900863005050090600130000250000000074005206300";
const SOLUTION: &str =
    "316578492529134768487629531263415987974863125851792643138947256692351874745286319";

/// The puzzles of a text, which must not depend on how it is cut into pieces.
fn read(text: &str) -> Result<Vec<String>, String> {
    let mut reader = Reader::default();
    let fed = text.split_inclusive(['\r', '7', ',']).try_for_each(|piece| reader.feed(piece));
    assert_eq!(fed.and_then(|()| reader.finish()), Collection::read(text));
    let puzzles = Collection::read(text).map_err(|error| error.to_string())?;
    Ok(puzzles.iter().map(|puzzle| puzzle.to_string()).collect())
}

/// Nine lines, each `template` with its `?` replaced by the cells of a row.
fn grid(puzzle: &str, template: &str, blank: &str) -> String {
    let mut cells = puzzle.split_inclusive(|_| true).map(|cell| cell.replace('0', blank));
    let template = format!("{template}\n").repeat(9);
    template.chars().map(|c| if c == '?' { cells.next().unwrap() } else { c.into() }).collect()
}

#[test]
fn every_form_gives_the_same_puzzle() {
    let plain = grid(PUZZLE, "?????????", ".");
    let forms = [
        PUZZLE.replace('0', "X") + "\r\n//easy\r\n",
        PUZZLE.replace('0', ".") + ":1:" + SOLUTION,
        format!("# a comment\n  {PUZZLE} ED=1.2/1.2/1.2 # another"),
        format!(",puzzle,solution\n0,{PUZZLE},{SOLUTION}\n,,\n"),
        format!("solution;quiz\n\"{SOLUTION}\";\"{PUZZLE}\"\n"),
        format!("Grid 01\n{plain}"),
        format!("#A x\n[Puzzle]\n{plain}[State]\n{plain}[PencilMarks]\n,29,145,,\n"),
        format!("*-----------*\n{}.---+---+---.", grid(PUZZLE, "|???|???|???|", "_")),
        format!("A B C D E F G H I\n{}", grid(PUZZLE, "? ? ? \t? ? ? \t? ? ? ", "0")),
        format!(",,,,,,,,\n{},,,,,,,,\n", grid(PUZZLE, "?,?,?, ?,?,?, ?,?,?", "0")),
        grid(PUZZLE, "?;?;?;?;?;?;?;?;?", "") + ";;;;;;;;\n",
        grid(PUZZLE, "?,?,?,?,?,?,?,?,?,,", ""),
        grid(PUZZLE, "?\t?\t?\t?\t?\t?\t?\t?\t?", ""),
        grid(PUZZLE, "| ? | ? | ? | ? | ? | ? | ? | ? | ? |", " "),
        grid(PUZZLE, "│ ? ? ? │ ? ? ? │ ? ? ? │", "x") + "└───────┘",
        format!("[\n{}]", grid(PUZZLE, "  [?, ?, ?, ?, ?, ?, ?, ?, ?],", "0")),
        plain.replace('\n', " "),
        format!("// title\n{plain}").replace('\n', "\r"),
        format!("```text\n{}```", grid(PUZZLE, "? ? ?,? ? ?,? ? ?", "0")),
    ];
    for text in forms {
        assert_eq!(read(&text), Ok(vec![PUZZLE.into()]), "{text}");
    }
    assert_eq!(read(&format!("{plain}\n{plain}{PUZZLE}")), Ok(vec![PUZZLE.into(); 3]));
}

#[test]
fn a_row_of_empty_fields_can_belong_to_the_grid() {
    for row in [0, 4, 8] {
        let mut puzzle = PUZZLE.to_owned();
        puzzle.replace_range(9 * row..9 * row + 9, "000000000");
        assert_eq!(read(&grid(&puzzle, "?,?,?,?,?,?,?,?,?", "")), Ok(vec![puzzle]));
    }
}

#[test]
fn other_sizes_are_read() {
    for text in ["3 _ _ 4\n_ _ 2 _\n_ 3 _ _\n1 _ _ 2", "3..4..2..3..1..2"] {
        assert_eq!(read(text), Ok(vec!["3004002003001002".into()]));
    }
    let row = "16 0 0 10 0 0 0 0 0 0 0 0 0 0 1 0";
    let line = [row; 16].join(" ");
    assert_eq!(read(&[row; 16].join("\n").replace(" 0", " _")), Ok(vec![line.clone()]));
    assert_eq!(read(&line), Ok(vec![line]));
}

#[test]
fn damage_is_named_with_its_line() {
    let plain = grid(PUZZLE, "?????????", ".");
    let fields = grid(PUZZLE, "?,?,?,?,?,?,?,?,?", "");
    let cases = [
        ("# nothing\nA title".into(), "there is no sudoku here"),
        (format!("{PUZZLE}\n{}", &PUZZLE[1..]), "line 2: there are 80 cells"),
        (format!("{PUZZLE}\neasy {}", &PUZZLE[1..]), "line 2: there are 80 cells"),
        (format!("{},{SOLUTION}", &PUZZLE[1..]), "line 1: there are 80 cells"),
        (format!("{PUZZLE}\n{}", PUZZLE.replace('0', "O")), "line 2: \"O\" is not a cell"),
        (format!("{PUZZLE} {PUZZLE}"), "line 1: there are two puzzles"),
        ("puzzle\n3.06508E+80".into(), "line 2: a spreadsheet has rounded"),
        (format!("Grid 1\n{}Grid 2\n{plain}", &plain[10..]), "line 2: a grid has 9 rows"),
        (format!("7,{}", &PUZZLE[1..]), "line 1: there are 80 cells"),
        (fields.replacen('6', "NaN", 1), "line 1: \"NaN\" is not a cell"),
        (fields.replacen('3', "#N/A", 1), "line 1: \"#N/A\" is not a cell"),
        (fields.replacen("5,2,", "5,,2,", 1), "line 2: there are 10 cells, but the rows above"),
        (fields[fields.find('\n').unwrap()..].to_owned() + ",,,,,,,,\n,,,,,,,,", "line 10: empty"),
        (format!("{PUZZLE}\n3..4..2..3..1..2"), "line 2: a 4×4 puzzle follows 9×9"),
        ("1...\n..5.".into(), "line 2: 5 is too large"),
        (PUZZLE.repeat(200), "line 1: the line is over"),
    ];
    for (text, start) in cases {
        let message = read(&text).expect_err(&text);
        assert!(message.starts_with(start), "{message}");
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn damaged_text_gives_whole_puzzles_or_an_error(
        template in prop::sample::select(&["?????????", "?,?,?,?,?,?,?,?,?", "|? ? ?|???\t???|"]),
        blank in prop::sample::select(&["", ".", "0"]),
        edits in prop::collection::vec((0..200usize, "[0-9.,;|\t\n #/eE+xé─\\[\\]-]{0,9}"), 0..4),
    ) {
        let mut text: Vec<char> = grid(PUZZLE, template, blank).chars().collect();
        for (at, junk) in edits {
            let at = at % text.len();
            text.splice(at..=at, junk.chars());
        }
        for puzzle in Collection::read(&String::from_iter(text)).iter().flat_map(Collection::iter) {
            prop_assert_eq!(&backtrack_sudoku::Sudoku::new(&puzzle.to_rows())?, &puzzle);
        }
    }
}

//! What each kind of picture looks like as text.

use super::{Item, Mark, Picture};

#[track_caller]
fn check(picture: &Picture, expected: &[&str]) {
    let drawn = picture.to_string();
    assert_eq!(drawn.lines().collect::<Vec<_>>(), expected, "\n{drawn}");
}

#[test]
fn a_grid_has_numbers_boxes_and_a_legend() {
    let square = |text, mark| Item::new(text, mark);
    let mut rows = vec![vec![Item::default(); 4]; 4];
    rows[0][0] = square(1, Mark::Plain);
    rows[0][3] = square(1, Mark::Wrong);
    rows[2][1] = square(4, Mark::Chosen);
    let expected = [
        "   0  1   2  3",
        "0  1  . | . [1]",
        "1  .  . | .  .",
        "  ------+------",
        "2  . (4)| .  .",
        "3  .  . | .  .",
        "( ) chosen   [ ] breaks a rule",
    ];
    check(&Picture::Grid { rows, boxes: 2 }, &expected);
}

#[test]
fn a_graph_lists_each_edge_at_both_ends() {
    let vertex = |v| Item::new(v, Mark::Colour(v / 2));
    let edge = |u, v| if (u, v) == (0, 1) { Mark::Wrong } else { Mark::Plain };
    let expected =
        [" 0 colour 0 --[1] 2", " 1 colour 0 --[0]", " 2 colour 1 -- 0", "[ ] breaks a rule"];
    check(&Picture::graph(&[vec![1, 2], vec![0], vec![0]], false, vertex, edge), &expected);
}

#[test]
fn disks_are_as_wide_as_their_size() {
    let expected = ["   |      |      |", " ==2==    |     =1=", "-- 0 ---- 1 ---- 2 --"];
    check(&Picture::Pegs { pegs: vec![vec![2], vec![], vec![1]] }, &expected);
}

#[test]
fn control_characters_stay_text() {
    let items =
        ["\x1b[2J", "a\nb", "\u{202e}", "", "it's"].map(|text| Item::new(text, Mark::Plain));
    let lists = vec![("text".into(), items.into()), ("so far".into(), vec![])];
    let expected = [r#"text   : \u{1b}[2J  a\nb  \u{202e}  ""  it's"#, "so far : (empty)"];
    check(&Picture::Lists { lists }, &expected);
}

#[test]
fn a_big_picture_fits_shows_the_broken_rule_and_says_that_it_is_cut() {
    let item = |wrong| if wrong { Item::new("X", Mark::Wrong) } else { Item::default() };
    let star: Vec<Vec<usize>> = (0..500).map(|v| (0..500).filter(|_| v == 400).collect()).collect();
    for picture in [
        Picture::grid(200, 300, |cell| item(cell == (150, 250))),
        Picture::graph(&star, true, |v| item(v == 400), |_, _| Mark::Plain),
        Picture::Lists { lists: vec![("a".into(), (0..900).map(|at| item(at == 700)).collect())] },
    ] {
        let drawn = picture.to_string();
        assert!(drawn.contains("[X]") && drawn.contains(" shown"), "{drawn}");
        assert!(
            drawn.lines().count() < 45 && drawn.lines().all(|line| line.len() <= 76),
            "{drawn}"
        );
    }
}

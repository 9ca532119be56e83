use backtrack_tic_tac_toe::{Position, reference};

#[test]
fn both_agree_on_every_position() {
    for position in Position::EMPTY.reachable() {
        let board = position.to_string();
        assert_eq!(position.value(), reference::value(&board), "{board}");
        assert_eq!(position.count(), reference::games(&board), "{board}");
        assert_eq!(position.verify(reference::best_move(&board)), Ok(()), "{board}");
    }
}

#[test]
fn verify_accepts_exactly_the_best_moves() {
    for position in Position::EMPTY.reachable() {
        let accepted =
            (0..10).chain([usize::MAX]).filter(|&cell| position.verify(Some(cell)).is_ok());
        assert!(accepted.eq(position.best_moves()), "{position}");
        assert_eq!(position.verify(None).is_ok(), position.is_over(), "{position}");
    }
}

#[test]
fn exactly_the_reachable_boards_can_be_built() {
    let text = |code: usize| -> String {
        (0..9).map(|cell| ['.', 'X', 'O'][code / 3usize.pow(cell) % 3]).collect()
    };
    let mut built: Vec<_> = (0..19683).filter_map(|code| Position::new(&text(code)).ok()).collect();
    let mut reachable = Position::EMPTY.reachable();
    built.sort();
    reachable.sort();
    assert_eq!(built, reachable);
    for junk in ["", "X.......", "x........", "é........", ".........."] {
        assert!(Position::new(junk).is_err(), "{junk}");
    }
}

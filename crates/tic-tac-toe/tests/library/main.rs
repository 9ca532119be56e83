//! The library against the model answer, and both against published values.

use std::collections::BTreeSet;

use backtrack_tic_tac_toe::{Player, Position, reference};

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

#[test]
fn a061526_games() {
    assert_eq!(Position::EMPTY.count(), 255_168);
    assert_eq!(reference::games("........."), 255_168);
}

#[test]
fn a061527_a061528_a061529_games_by_winner() {
    let won_by = |winner| Position::EMPTY.all().filter(|game| game.end.winner() == winner).count();
    assert_eq!([Some(Player::X), Some(Player::O), None].map(won_by), [131_184, 77_904, 46_080]);
}

#[test]
fn a061530_perfect_games() {
    fn perfect_games(position: Position) -> u64 {
        let children = position.best_moves().map(|cell| position.play(cell).unwrap());
        u64::from(position.is_over()) + children.map(perfect_games).sum::<u64>()
    }
    assert_eq!(perfect_games(Position::EMPTY), 3584);
}

#[test]
fn a061221_wins_by_length() {
    let mut wins = [0; 9];
    for game in Position::EMPTY.all().filter(|game| game.end.winner().is_some()) {
        wins[game.moves.len() - 1] += 1;
    }
    assert_eq!(wins, [0, 0, 0, 0, 1440, 5328, 47952, 72576, 81792]);
}

#[test]
fn open_spiel_positions() {
    assert_eq!(Position::EMPTY.reachable().len(), 5478);
}

#[test]
fn a008907_positions_up_to_symmetry() {
    let least_image = |position: Position| {
        let mut board = position.to_string().into_bytes();
        let mirrors = [[2, 1, 0, 5, 4, 3, 8, 7, 6], [0, 3, 6, 1, 4, 7, 2, 5, 8]];
        let images = (0..8).map(|step| {
            board = mirrors[step % 2].map(|cell| board[cell]).to_vec();
            board.clone()
        });
        images.min().unwrap()
    };
    let classes: BTreeSet<_> = Position::EMPTY.reachable().into_iter().map(least_image).collect();
    let mut by_marks = [0; 10];
    for board in classes {
        by_marks[board.iter().filter(|&&cell| cell != b'.').count()] += 1;
    }
    assert_eq!(by_marks, [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]);
}

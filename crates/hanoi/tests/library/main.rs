//! The library against the model answer, and both against published values.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_hanoi::{Tower, TowerError, Violation, reference};
use support::*;

fn pegs() -> impl Strategy<Value = (u8, u8)> {
    (0..3u8, 1..3u8).prop_map(|(source, turn)| (source, (source + turn) % 3))
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn both_make_the_same_moves(disks in 0..10u32, (from, to) in pegs(), made in 0..600usize) {
        let (tower, model) = (Tower::new(disks, from, to)?, reference::moves(disks, from, to));
        prop_assert_eq!(&tower.moves().collect::<Vec<_>>(), &model);
        prop_assert!(tower.moves_from(made as u64).eq(model.iter().copied().skip(made)));
        prop_assert_eq!(tower.move_at(made as u64), model.get(made).copied());
        prop_assert_eq!(tower.pegs_after(made as u64), tower.play(&model[..made.min(model.len())]).0);
    }

    #[test]
    fn both_skip_to_the_same_move(disks in 1..=64u32, (from, to) in pegs(), index: u64) {
        let tower = Tower::new(disks, from, to)?;
        for index in [index % tower.move_count(), tower.move_count() - 1] {
            prop_assert_eq!(tower.move_at(index), Some(reference::move_at(disks, from, to, index)));
        }
        prop_assert_eq!(tower.pegs_after(u64::MAX)[usize::from(to)].len(), disks as usize);
    }

    #[test]
    fn verify_accepts_exactly_the_shortest_sequence(
        disks in 1..5u32, (from, to) in pegs(), at: usize,
        edit in prop::collection::vec((0..4u8, 0..4u8), 0..3),
    ) {
        let (tower, right) = (Tower::new(disks, from, to)?, reference::moves(disks, from, to));
        prop_assert_eq!(tower.verify(&right), Ok(()));
        let (mut answer, at) = (right.clone(), at % right.len());
        answer.splice(at..=at, edit);
        prop_assert_eq!(tower.verify(&answer).is_ok(), answer == right);
    }
}

#[test]
fn a_detour_is_not_shortest() {
    let verdict = Tower::new(1, 0, 2).unwrap().verify(&[(0, 1), (1, 2)]);
    assert_eq!(verdict, Err(Violation::NotShortest { made: 2, needed: 1 }));
}

#[test]
fn impossible_towers_are_refused() {
    assert_eq!(Tower::new(65, 0, 2), Err(TowerError::TooTall));
    assert_eq!(Tower::new(3, 0, 3), Err(TowerError::NoSuchPeg(3)));
    assert_eq!(Tower::new(3, 1, 1), Err(TowerError::SamePeg));
}

#[test]
fn a000225_fewest_moves() {
    let published = [
        0, 1, 3, 7, 15, 31, 63, 127, 255, 511, 1023, 2047, 4095, 8191, 16383, 32767, 65535, 131071,
        262143, 524287, 1048575,
    ];
    for (disks, moves) in (0..).zip(published) {
        let tower = Tower::new(disks, 0, 2).unwrap();
        assert_eq!(tower.move_count(), moves as u64);
        assert_eq!(tower.moves().count(), moves);
        assert_eq!(reference::moves(disks, 0, 2).len(), moves);
    }
}

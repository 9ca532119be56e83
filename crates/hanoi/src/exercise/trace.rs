//! The two recursive calls around each move, and the one call that `move_at` follows.

use std::cmp::Ordering;

use backtrack_model::trace::{Traced, Tracer};

use super::input::{OneMove, Puzzle, position};
use crate::Tower;

pub fn moves(puzzle: &Puzzle, tracer: &mut Tracer) -> Traced {
    carry(puzzle.tower(), *puzzle, 0, tracer)
}

pub fn move_at(wanted: &OneMove, tracer: &mut Tracer) -> Traced {
    find(wanted.puzzle().tower(), *wanted, 0, tracer).map(drop)
}

/// Carries `part` of the whole tower, after `made` moves.
fn carry(whole: Tower, part: Puzzle, made: u64, tracer: &mut Tracer) -> Traced {
    let Puzzle { disks, source, destination } = part;
    tracer.enter(format!("moves({disks}, {source}, {destination})"), position(whole, made))?;
    if disks > 0 {
        let ([away, back], after) = (halves(part), made + (1 << (disks - 1)));
        carry(whole, away, made, tracer)?;
        tracer.act(format!("disk {disks}: {source} → {destination}"), position(whole, after))?;
        tracer.listed(format!("({source}, {destination})"));
        carry(whole, back, after, tracer)?;
        tracer.redraw(position(whole, made + part.tower().move_count()));
    }
    tracer.leave();
    Ok(())
}

fn find(whole: Tower, wanted: OneMove, made: u64, tracer: &mut Tracer) -> Traced<String> {
    let OneMove { disks, source, destination, index } = wanted;
    tracer.enter(
        format!("move_at({disks}, {source}, {destination}, {index})"),
        position(whole, made),
    )?;
    let [away, back] = halves(wanted.puzzle());
    let middle = away.tower().move_count();
    if index >= middle && middle > 0 {
        let skipped = format!("moves({}, {source}, {})", away.disks, away.destination);
        tracer.cut(
            skipped,
            format!("it ends at move {}", middle - 1),
            position(whole, made + middle),
        )?;
    }
    let found = match index.cmp(&middle) {
        Ordering::Less => find(whole, away.at(index), made, tracer)?,
        Ordering::Greater => find(whole, back.at(index - middle - 1), made + middle + 1, tracer)?,
        Ordering::Equal => {
            tracer.act(
                format!("disk {disks}: {source} → {destination}"),
                position(whole, made + middle + 1),
            )?;
            format!("({source}, {destination})")
        }
    };
    tracer.redraw(position(whole, made + index + 1));
    Ok(tracer.give(found))
}

/// The smaller disks' way to the spare peg, and their way from there.
fn halves(Puzzle { disks, source, destination }: Puzzle) -> [Puzzle; 2] {
    let spare = 3 - source - destination;
    [(source, spare), (spare, destination)].map(|(source, destination)| Puzzle {
        disks: disks - 1,
        source,
        destination,
    })
}

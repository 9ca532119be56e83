//! The textbook search, which fills cells in reading order. The library's search so seldom takes a
//! wrong turn on a small grid that it would show no backtracking.

use backtrack_core::Cell;
use backtrack_model::picture::{Mark, Picture};
use backtrack_model::trace::{Traced, Tracer};

use super::input::{Rows, picture, sudoku, with};
use super::plain::cells;
use crate::Violation;

/// Records the search until it has found `limit` completions.
pub fn search(givens: &Rows, limit: u64, tracer: &mut Tracer) -> Traced {
    let clash = clash(givens, givens);
    let start = clash
        .as_ref()
        .map_or_else(|| picture(givens, givens, &|_| None), |(_, drawn)| drawn.clone());
    tracer.enter("start", start)?;
    match clash {
        Some((rule, _)) => tracer.dead_end(rule),
        None => _ = fill(givens, givens, limit, tracer)?,
    }
    tracer.leave();
    Ok(())
}

fn fill(givens: &Rows, grid: &Rows, wanted: u64, tracer: &mut Tracer) -> Traced<u64> {
    let Some(cell) = cells(grid.len()).find(|&(row, col)| grid[row][col] == 0) else {
        tracer.solution();
        tracer.listed(format!("{grid:?}"));
        return Ok(1);
    };
    let (mut found, mut stuck) = (0, true);
    for digit in 1..=grid.len() as u8 {
        let (label, next) = (format!("{digit} in {cell:?}"), with(grid, cell, digit));
        if let Some((Violation::Repeated { unit, .. }, drawn)) = clash(givens, &next) {
            tracer.cut(label, format!("its {unit} has a {digit}"), drawn)?;
            continue;
        }
        stuck = false;
        tracer.enter(label, picture(givens, &next, &|at| (at == cell).then_some(Mark::Current)))?;
        found += fill(givens, &next, wanted - found, tracer)?;
        if found == wanted {
            tracer.keep();
            break;
        }
        tracer.undo();
    }
    if stuck {
        tracer.dead_end(format!("no digit fits {cell:?}"));
    }
    Ok(found)
}

/// Two digits of `grid` that clash, and a picture that marks them.
fn clash(givens: &Rows, grid: &Rows) -> Option<(Violation, Picture)> {
    let rule @ Violation::Repeated { cells, .. } = sudoku(grid).clash()? else { return None };
    Some((rule, picture(givens, grid, &|cell: Cell| cells.contains(&cell).then_some(Mark::Wrong))))
}

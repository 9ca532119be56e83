//! Pictures as plain text.

use std::fmt;

use super::{Mark, Picture};

impl fmt::Display for Picture {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Grid { rows, .. } = self {
            for row in rows {
                for item in row {
                    let text = if item.text.is_empty() { "." } else { &item.text };
                    if item.mark == Mark::Wrong {
                        write!(out, "[{text}]")?
                    } else {
                        write!(out, " {text} ")?
                    }
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}

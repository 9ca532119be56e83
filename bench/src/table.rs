//! The printed table: one line for each row, as soon as it is measured.

use std::process::Command;

use crate::Options;
use crate::row::Row;

/// Runs the rows that the user asked for.
pub struct Table<'a> {
    options: &'a Options,
}

impl<'a> Table<'a> {
    pub fn new(options: &'a Options) -> Self {
        if !options.linked_peers_only {
            println!("| Job | Ours | As a command | Peer | Its time | Ratio | Target |");
            println!("|---|--:|--:|---|--:|--:|---|");
        }
        Self { options }
    }

    /// Measures one job. `target` is the wanted ratio of the peer's time to ours, if there is one.
    pub fn row(&mut self, name: &str, target: impl Into<Option<f64>>, job: impl FnOnce(&mut Row)) {
        let filter = self.options.filter.as_deref().unwrap_or("");
        let linked_peers_only = self.options.linked_peers_only;
        if !name.contains(filter) || linked_peers_only && name != filter {
            return;
        }
        let mut row = Row::new(self.options);
        job(&mut row);
        if linked_peers_only {
            row.best_peer.inspect(|(peer, seconds)| println!("{seconds} {peer}"));
            return;
        }
        if row.has_linked_peer
            && let Some((peer, seconds)) = self.native_time(name)
        {
            row.offer_peer(&peer, seconds);
        }

        let time = |seconds: Option<f64>| seconds.map_or("".into(), |s| show(s / row.units));
        let (peer, peer_time) = row.best_peer.clone().unzip();
        let ratio = peer_time.zip(row.ours).map(|(peer, ours)| peer / ours);
        let target = match (target.into(), ratio) {
            (Some(target), Some(ratio)) if ratio < target => format!("{target:.2}× **missed**"),
            (Some(target), _) => format!("{target:.2}×"),
            (None, _) => String::new(),
        };
        println!(
            "| {name} | {} | {} | {} | {} | {} | {} |",
            time(row.ours),
            time(row.command),
            peer.unwrap_or("none present".into()),
            time(peer_time),
            ratio.map_or("".into(), |ratio| format!("{ratio:.2}×")),
            target.replace(".00", ""),
        );
    }

    fn native_time(&self, name: &str) -> Option<(String, f64)> {
        let mut native = Command::new(self.options.native.as_ref()?);
        native.args([name, "--linked-peers-only"]);
        if let Some(data) = &self.options.data {
            native.arg("--data").arg(data);
        }
        let printed = crate::row::stdout_of(&mut native);
        let (seconds, peer) = printed.trim().split_once(' ')?;
        Some((peer.into(), seconds.parse().ok()?))
    }
}

/// Three significant digits, in a fitting unit.
fn show(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds >= size).unwrap_or(units[3]);
    let value = seconds / size;
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

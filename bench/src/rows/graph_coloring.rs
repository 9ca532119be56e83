use backtrack_core::Budget;
use backtrack_graph_coloring::Map;

use crate::graphs::Edges;
use crate::row::on_threads;
use crate::table::Table;

pub fn rows(table: &mut Table) {
    for (name, edges, colors) in [
        ("10×10 grid", Edges::grid(10), 3),
        ("9×9 grid, relabelled", Edges::grid(9).relabelled(), 3),
        ("myciel4", mycielski(4), 5),
        ("myciel3, relabelled", mycielski(3).relabelled(), 6),
    ] {
        table.row(&format!("Count colourings, {name}, k = {colors}"), 10.0, |row| {
            let (graph, file, k) = (edges.graph(), edges.file(), colors.to_string());
            let file = file.to_str().unwrap();
            row.ours(|| Map::new(&graph, colors).unwrap().count(&Budget::unlimited()).unwrap());
            row.command(&[
                "solve",
                "graph-coloring",
                file,
                "--colors",
                &k,
                "--count",
                "--threads",
                "1",
            ]);
            row.outside_peer("ganak-colorings", &[file, &k]);
        });
    }

    table.row("Count colourings, 13×13 grid, k = 3, two threads", 1.8, |row| {
        let map = Map::new(&Edges::grid(13).graph(), 3).unwrap();
        let count = || map.count(&Budget::unlimited()).unwrap();
        row.ours(|| on_threads(2, count));
        row.peer("ours, one thread", count);
    });

    table.row("Chromatic number, myciel5", None, |row| {
        let edges = mycielski(5);
        let (map, file) = (Map::new(&edges.graph(), usize::MAX).unwrap(), edges.file());
        row.ours(|| map.chromatic_number(&Budget::unlimited()).unwrap().unwrap());
        row.command(&["solve", "graph-coloring", file.to_str().unwrap(), "--minimum"]);
    });
}

/// The graph that DIMACS calls `myciel{index}`. It has no triangle, yet needs `index + 1` colours.
fn mycielski(index: usize) -> Edges {
    (1..index).fold(Edges(vec![(0, 1)]), |smaller, _| {
        let n = smaller.vertices();
        let copies = smaller.0.iter().flat_map(|&(u, v)| [(u, v), (u, n + v), (v, n + u)]);
        Edges(copies.chain((n..2 * n).map(|copy| (copy, 2 * n))).collect())
    })
}

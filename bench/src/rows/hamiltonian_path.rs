use backtrack_core::{Budget, Graph};
use backtrack_hamiltonian_path::{Shape, Tour};

use crate::graphs::Edges;
use crate::row::on_threads;
use crate::table::Table;

pub fn rows(table: &mut Table) {
    let knight = |n| Edges::board(n, &[(1, -2), (1, 2), (2, -1), (2, 1)]);
    for (name, edges) in [
        ("30×30 knight graph", knight(30)),
        ("28×28 knight graph, relabelled", knight(28).relabelled()),
        ("32×32 knight graph, relabelled", knight(32).relabelled()),
    ] {
        table.row(&format!("Hamiltonian cycle, {name}"), 10.0, |row| {
            let (graph, file) = (edges.graph(), edges.file());
            row.ours(|| has_cycle(&graph));
            row.command(&["solve", "hamiltonian-path", file.to_str().unwrap(), "--cycle"]);
            row.outside_peer("cp-sat-circuit", &[file.to_str().unwrap()]);
        });
    }

    for (name, edges) in [
        ("GP(47,2)", generalised_petersen(47)),
        ("GP(41,2), relabelled", generalised_petersen(41).relabelled()),
        ("GP(53,2), relabelled", generalised_petersen(53).relabelled()),
    ] {
        table.row(&format!("Hamiltonian cycle, refute {name}"), 1.0, |row| {
            let (graph, file) = (edges.graph(), edges.file());
            row.ours(|| has_cycle(&graph));
            row.outside_peer("cubhamg", &[file.to_str().unwrap()]);
        });
    }

    table.row("Count Hamiltonian cycles, 14×14 grid, two threads", 1.8, |row| {
        let tour = Tour::new(&Edges::grid(14).graph(), Shape::Cycle).unwrap();
        let count = || tour.count(&Budget::unlimited()).unwrap();
        row.ours(|| on_threads(2, count));
        row.peer("ours, one thread", count);
    });

    for sample in ["alb1000", "alb4000"] {
        table.row(&format!("Hamiltonian cycle, {sample}"), None, |row| {
            let Some(file) = row.data(&format!("inputs/hcp/{sample}.hcp")) else { return };
            row.command(&["solve", "hamiltonian-path", file.to_str().unwrap(), "--cycle"]);
        });
    }
}

/// Whether there is a cycle. One that is found is verified too.
fn has_cycle(graph: &Graph) -> bool {
    let tour = Tour::new(graph, Shape::Cycle).unwrap();
    tour.first(&Budget::unlimited()).unwrap().map(|cycle| tour.verify(&cycle).unwrap()).is_some()
}

/// An outer cycle with spokes to inner vertices, which are joined in strides of two.
fn generalised_petersen(n: usize) -> Edges {
    Edges((0..n).flat_map(|i| [(i, (i + 1) % n), (i, n + i), (n + i, n + (i + 2) % n)]).collect())
}

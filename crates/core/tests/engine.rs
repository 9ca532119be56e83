//! The engine, on a tree whose shape is known: bit strings with no two ones in a row.

use std::time::Duration;

use backtrack_core::{Budget, GaveUp, Graph, GraphError, Grid, Observer, Problem};
use backtrack_core::{Search, Stats, Status, par_count};

#[derive(Clone)]
struct Sparse {
    length: usize,
    prefixes_count: bool,
    bits: Vec<u8>,
}

fn sparse(length: usize) -> Sparse {
    Sparse { length, prefixes_count: false, bits: Vec::new() }
}

impl Problem for Sparse {
    type Choice = u8;
    type Choices = std::ops::Range<u8>;
    type Solution = Vec<u8>;

    fn status(&self) -> Status {
        match Status::solved_if(self.bits.len() == self.length) {
            Status::Open if self.prefixes_count => Status::SolvedAndOpen,
            status => status,
        }
    }
    fn choices(&self) -> Self::Choices {
        0..2
    }
    fn objection(&self, bit: u8) -> Option<&'static str> {
        (bit == 1 && self.bits.last() == Some(&1)).then_some("two ones")
    }
    fn choose(&mut self, bit: u8) {
        self.bits.push(bit);
    }
    fn undo(&mut self, bit: u8) {
        assert_eq!(self.bits.pop(), Some(bit));
    }
    fn solution(&self) -> Vec<u8> {
        self.bits.clone()
    }
}

#[test]
fn lists_solutions_in_order_and_stays_finished() {
    let mut search = Search::new(sparse(2));
    assert_eq!(search.by_ref().collect::<Vec<_>>(), [[0, 0], [0, 1], [1, 0]]);
    assert_eq!(search.next(), None);
    assert_eq!(search.stats(), Stats { nodes: 5, cuts: 1, solutions: 3 });
}

#[test]
fn the_root_and_inner_nodes_can_be_solutions() {
    assert_eq!(Search::new(sparse(0)).collect::<Vec<_>>(), [[]]);
    let prefixes: Vec<_> = Search::new(Sparse { prefixes_count: true, ..sparse(2) }).collect();
    assert_eq!(prefixes, [vec![], vec![0], vec![0, 0], vec![0, 1], vec![1], vec![1, 0]]);
}

#[test]
fn depth_does_not_overflow_the_stack() {
    assert_eq!(Search::new(sparse(2_000_000)).next().map(|bits| bits.len()), Some(2_000_000));
}

#[test]
fn a_search_that_gave_up_resumes_without_losing_a_solution() {
    let mut search = Search::new(sparse(10));
    let mut found = Vec::new();
    loop {
        match search.next_within(&Budget::unlimited().with_nodes(1)) {
            Ok(Some(solution)) => found.push(solution),
            Ok(None) => break,
            Err(reason) => assert_eq!(reason, GaveUp::Nodes),
        }
    }
    assert_eq!(found, Search::new(sparse(10)).collect::<Vec<_>>());
}

#[test]
fn each_kind_of_budget_stops_a_search() {
    let count = |length, budget: &Budget| Search::new(sparse(length)).count_within(budget);
    assert_eq!(count(2, &Budget::unlimited().with_nodes(5)), Ok(3));
    assert_eq!(count(2, &Budget::unlimited().with_nodes(4)), Err(GaveUp::Nodes));
    assert_eq!(count(99, &Budget::unlimited().with_time(Duration::ZERO)), Err(GaveUp::Time));
    let budget = Budget::unlimited();
    budget.cancel();
    assert_eq!(par_count(sparse(99), &budget), Err(GaveUp::Cancelled));
}

#[test]
fn threads_count_what_one_thread_counts() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for (length, prefixes_count) in [(0, false), (3, true), (20, false), (20, true)] {
        let problem = Sparse { prefixes_count, ..sparse(length) };
        let alone = Search::new(problem.clone()).count() as u64;
        assert_eq!(pool.install(|| par_count(problem, &Budget::unlimited())), Ok(alone));
    }
}

#[test]
fn an_observer_hears_every_step() {
    struct Log(String);
    impl Observer<Sparse> for Log {
        fn cut(&mut self, _: &Sparse, _: u8, _: &'static str) {
            self.0 += "x";
        }
        fn chose(&mut self, _: &Sparse, bit: u8, _: Status) {
            self.0 += &format!("({bit}");
        }
        fn undid(&mut self, _: &Sparse, _: u8) {
            self.0 += ")";
        }
    }
    let mut search = Search::observed(sparse(2), Log(String::new()));
    search.by_ref().for_each(drop);
    assert_eq!(search.into_observer().0, "(0(0)(1))(1(0)x)");
}

#[test]
fn malformed_grids_and_graphs_are_refused() {
    let ragged = Grid::from_rows([vec![1, 2], vec![3]]).unwrap_err();
    assert_eq!(ragged.to_string(), "row 1 has 1 cells, but row 0 has 2");
    assert_eq!(Graph::directed(2, &[(0, 2)]), Err(GraphError::NoSuchVertex(2)));
}

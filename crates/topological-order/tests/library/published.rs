use backtrack_core::{Budget, Graph};
use backtrack_topological_order::{Precedence, reference};

fn check(lists: &[Vec<usize>], published: &str) {
    let graph = Graph::from_lists(lists, true).unwrap();
    let count = Precedence::new(&graph).unwrap().count(&Budget::unlimited()).unwrap();
    assert_eq!(count.to_string(), published);
    if let Ok(small) = published.parse::<u64>() {
        assert_eq!(reference::count(lists), small);
    }
}

#[test]
fn a046873_subsets_before_supersets() {
    let published = ["1", "1", "2", "48", "1680384", "14807804035657359360"];
    for (n, count) in published.into_iter().enumerate() {
        let larger =
            |set: usize| (0..n).map(|item| set | 1 << item).filter(|&next| next != set).collect();
        check(&(0..1 << n).map(larger).collect::<Vec<_>>(), count);
    }
}

#[test]
fn a039622_square_grids() {
    let published = [
        "1",
        "1",
        "2",
        "42",
        "24024",
        "701149020",
        "1671643033734960",
        "475073684264389879228560",
        "22081374992701950398847674830857600",
    ];
    for (n, count) in published.into_iter().enumerate() {
        let later = |cell: usize| {
            let right = (cell % n + 1 < n).then_some(cell + 1);
            right.into_iter().chain((cell + n < n * n).then_some(cell + n)).collect()
        };
        check(&(0..n * n).map(later).collect::<Vec<_>>(), count);
    }
}

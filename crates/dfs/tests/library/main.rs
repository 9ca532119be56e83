//! The library against the model answer.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use backtrack_core::{Graph, Search};
use backtrack_dfs::{Dfs, Violation, reference};
use support::*;

/// Sparse neighbour lists, with no repeated edge and no undirected self-loop.
fn lists(directed: bool) -> impl Strategy<Value = Vec<Vec<usize>>> {
    let edges = |n| (Just(n), prop::collection::vec((0..n, 0..n), 0..2 * n));
    (1..40usize).prop_flat_map(edges).prop_map(move |(n, edges)| {
        let mut lists = vec![Vec::new(); n];
        for (u, v) in edges {
            if !lists[u].contains(&v) && (directed || u != v) {
                lists[u].push(v);
                lists[v].extend((!directed).then_some(u));
            }
        }
        lists
    })
}

fn graphs() -> impl Strategy<Value = (Vec<Vec<usize>>, bool)> {
    any::<bool>().prop_flat_map(|directed| (lists(directed), Just(directed)))
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn one_preorder_is_found_and_accepted((lists, directed) in graphs(), at: usize, other in 0..41usize) {
        let graph = Graph::from_lists(&lists, directed)?;
        let (dfs, start) = (Dfs::new(&graph), at % lists.len());
        let model = reference::preorder(&lists, start);
        prop_assert_eq!(&dfs.preorder(start)?.collect::<Vec<_>>(), &model);
        prop_assert_eq!(&Search::new(dfs.problem_from(start)?).collect::<Vec<_>>(), &model);
        prop_assert_eq!(dfs.verify_preorder(start, &model), Ok(()));
        let mut changed = model.clone();
        changed[at % model.len()] = other;
        prop_assert_eq!(dfs.verify_preorder(start, &changed).is_ok(), changed == model);
        prop_assert!(dfs.verify_preorder(start, &model[..model.len() - 1]).is_err());
        prop_assert!(dfs.verify_preorder(start, &[model, vec![other]].concat()).is_err());
    }

    #[test]
    fn one_grouping_is_found_and_accepted(lists in lists(false)) {
        let graph = Graph::from_lists(&lists, false)?;
        let dfs = Dfs::new(&graph);
        let mut model = reference::components(&lists);
        prop_assert_eq!(dfs.verify_components(&model), Ok(()));
        model.iter_mut().for_each(|group| group.sort());
        prop_assert_eq!(&dfs.components().groups(), &model);

        let one_way: Vec<Vec<_>> =
            (0..).zip(&lists).map(|(u, list)| list.iter().copied().filter(|&v| u < v).collect()).collect();
        prop_assert_eq!(Dfs::new(&Graph::from_lists(&one_way, true)?).components(), dfs.components());

        let singles: Vec<_> = (0..lists.len()).map(|vertex| vec![vertex]).collect();
        prop_assert_eq!(dfs.verify_components(&singles).is_ok(), singles == model);
        prop_assert_eq!(dfs.verify_components(&[model.concat()]).is_ok(), model.len() == 1);
        prop_assert_eq!(dfs.verify_components(&model[1..]), Err(Violation::Missing(0)));
    }

    #[test]
    fn both_find_a_cycle_or_neither((lists, directed) in graphs()) {
        let graph = Graph::from_lists(&lists, directed)?;
        let dfs = Dfs::new(&graph);
        let exists = if directed {
            (0..).zip(&lists).any(|(u, list)| list.iter().any(|&v| reference::preorder(&lists, v).contains(&u)))
        } else {
            lists.concat().len() / 2 + dfs.components().count() > lists.len()
        };
        for cycle in [dfs.cycle(), reference::find_cycle(&lists, directed)] {
            prop_assert_eq!(cycle.map(|cycle| dfs.verify_cycle(&cycle)), exists.then_some(Ok(())));
        }
    }
}

#[test]
fn false_cycles_are_refused() {
    let graph = Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]).unwrap();
    let verify = |cycle: &[usize]| Dfs::new(&graph).verify_cycle(cycle).unwrap_err();
    assert_eq!(verify(&[]), Violation::EmptyCycle);
    assert_eq!(verify(&[0]), Violation::NoEdge(0, 0));
    assert_eq!(verify(&[0, 1]), Violation::ThereAndBack(0, 1));
    assert_eq!(verify(&[1, 2, 3]), Violation::NoEdge(3, 1));
    assert_eq!(verify(&[0, 1, 2, 0]), Violation::Repeated(0));
    assert_eq!(verify(&[0, usize::MAX]), Violation::NoSuchVertex(usize::MAX));
}

#[test]
fn a_long_ring_overflows_no_stack() {
    let n = 300_000;
    let lists: Vec<_> = (0..n).map(|vertex| vec![(vertex + 1) % n]).collect();
    let graph = Graph::from_lists(&lists, true).unwrap();
    assert_eq!(Dfs::new(&graph).cycle(), Some(reference::preorder(&lists, 0)));
    assert_eq!(reference::find_cycle(&lists, true).map(|cycle| cycle.len()), Some(n));
}

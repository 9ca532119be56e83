//! The library against the model answer, and both against published values.

#[path = "../../../core/tests/support/mod.rs"]
mod support;

use std::ops::ControlFlow;

use backtrack_core::{GaveUp, Graph};
use backtrack_dfs::Dfs;
use backtrack_topological_order::{Cycle, Precedence, reference};
use num_bigint::BigUint;
use support::*;

/// Shuffled acyclic graphs, some with one more edge that may close a cycle.
fn graphs(sizes: std::ops::Range<usize>, density: f64) -> impl Strategy<Value = Vec<Vec<usize>>> {
    let parts = move |n: usize| {
        let names = Just((0..n).collect::<Vec<_>>()).prop_shuffle();
        let edges = prop::collection::vec(prop::bool::weighted(density), n * n);
        (names, edges, prop::option::weighted(0.2, (0..n, 0..n)))
    };
    sizes.prop_flat_map(parts).prop_map(|(names, edges, extra)| {
        let n = names.len();
        let mut lists = vec![Vec::new(); n];
        for (u, v) in (0..n * n).map(|pair| (pair / n, pair % n)) {
            if u < v && edges[u * n + v] || extra == Some((u, v)) {
                lists[names[u]].push(names[v]);
            }
        }
        lists
    })
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn both_find_the_same_orders(lists in prop_oneof![graphs(1..7, 0.3), graphs(7..12, 0.6)]) {
        let graph = Graph::from_lists(&lists, true)?;
        let tasks = Precedence::new(&graph)?;
        let mut visited = Vec::new();
        tasks.visit(&unlimited(), keep(&mut visited))?;
        let stopped = tasks.visit(&unlimited(), |order| ControlFlow::Break(order.to_vec()))?;
        prop_assert_eq!(stopped.as_ref(), visited.first());
        let visited = visited.iter().map(|order| Vec::from_iter(order.iter().map(|&v| v as usize)));
        let model = reference::find_all(&lists);
        prop_assert_eq!(&sorted(visited), &model);
        prop_assert_eq!(&sorted(tasks.all()), &model);
        prop_assert!(reference::order(&lists).map_or(model.is_empty(), |order| model.contains(&order)));
        match tasks.order() {
            Ok(order) => prop_assert!(model.contains(&order)),
            Err(Cycle(cycle)) => prop_assert_eq!(Dfs::new(&graph).verify_cycle(&cycle), Ok(())),
        }
    }

    #[test]
    fn both_count_alike(lists in prop_oneof![20 => graphs(1..13, 0.2), 20 => graphs(13..22, 0.4), 1 => graphs(65..70, 0.75)]) {
        let graph = Graph::from_lists(&lists, true)?;
        prop_assert_eq!(Precedence::new(&graph)?.count(&unlimited())?, reference::count(&lists).into());
    }

    #[test]
    fn verify_accepts_exactly_the_orders(lists in graphs(1..6, 0.3), at: usize, vertex in 0..7usize) {
        let graph = Graph::from_lists(&lists, true)?;
        let (tasks, orders) = (Precedence::new(&graph)?, reference::find_all(&lists));
        for mut order in reference::find_all(&vec![Vec::new(); lists.len()]) {
            prop_assert_eq!(tasks.verify(&order).is_ok(), orders.contains(&order));
            prop_assert!(tasks.verify(&order[1..]).is_err());
            order[at % lists.len()] = vertex;
            prop_assert_eq!(tasks.verify(&order).is_ok(), orders.contains(&order));
        }
    }
}

#[test]
fn large_graphs_of_small_parts_are_counted() {
    let count = |n, edges: &[_]| {
        Precedence::new(&Graph::directed(n, edges).unwrap()).unwrap().count(&unlimited())
    };
    assert_eq!(count(1000, &[]), Ok((1..=1000u32).product()));
    let diamond = |top| [(top, top + 1), (top, top + 2), (top + 1, top + 3), (top + 2, top + 3)];
    let diamonds: Vec<_> = (0..3000).step_by(3).flat_map(diamond).collect();
    assert_eq!(count(3001, &diamonds), Ok(BigUint::from(2u8).pow(1000)));
    let zigzag: Vec<_> =
        (0..600).map(|v| if v % 2 == 0 { (v, v + 1) } else { (v + 1, v) }).collect();
    assert_eq!(count(601, &zigzag), Err(GaveUp::Memory));
}

#[test]
fn listing_outlasts_its_cache_and_obeys_the_budget() {
    let graph = Graph::directed(9, &[]).unwrap();
    let tasks = Precedence::new(&graph).unwrap();
    let mut orders = Vec::new();
    tasks.visit(&unlimited(), keep(&mut orders)).unwrap();
    let ending_in = |last| orders.iter().filter(|order| order[8] == last).count();
    assert!((0..9).map(ending_in).eq([40320; 9]));
    assert_eq!(tasks.visit(&nodes(100), keep(&mut orders)), Err(GaveUp::Nodes));
}

fn check(lists: &[Vec<usize>], published: &str) {
    let graph = Graph::from_lists(lists, true).unwrap();
    let count = Precedence::new(&graph).unwrap().count(&unlimited()).unwrap();
    assert_eq!(count.to_string(), published);
    if let Ok(small) = published.parse::<u64>() {
        assert_eq!(reference::count(lists), small);
    }
}

#[test]
fn a046873_subsets_before_supersets() {
    let published = "1 1 2 48 1680384 14807804035657359360";
    for (n, count) in published.split(' ').enumerate() {
        let larger =
            |set: usize| (0..n).map(|item| set | 1 << item).filter(|&next| next != set).collect();
        check(&(0..1 << n).map(larger).collect::<Vec<_>>(), count);
    }
}

#[test]
fn a039622_square_grids() {
    let published = "1 1 2 42 24024 701149020 1671643033734960 475073684264389879228560 \
        22081374992701950398847674830857600";
    for (n, count) in published.split(' ').enumerate() {
        let later = |cell: usize| {
            let right = (cell % n + 1 < n).then_some(cell + 1);
            right.into_iter().chain((cell + n < n * n).then_some(cell + n)).collect()
        };
        check(&(0..n * n).map(later).collect::<Vec<_>>(), count);
    }
}

//! Builds paths from their last vertex backwards, on bit sets, and counts them level by level.

use std::collections::HashMap;

fn members(set: u64) -> impl Iterator<Item = usize> {
    (0..64).rev().filter(move |vertex| set >> vertex & 1 == 1)
}

fn prepend(into: &[u64], touching: &[u64], front: usize, free: u64) -> Option<Vec<usize>> {
    if free == 0 {
        return Some(vec![front]);
    }
    let (mut reached, mut wave) = (0, 1 << front);
    while wave != 0 {
        wave = members(wave).fold(0, |all, vertex| all | into[vertex]) & free & !reached;
        reached |= wave;
    }
    let tails = members(free).filter(|&vertex| (touching[vertex] & (free | 1 << front)).count_ones() < 2);
    if reached != free || tails.count() > 1 {
        return None;
    }
    let mut route = members(into[front] & free).find_map(|v| prepend(into, touching, v, free ^ 1 << v))?;
    route.push(front);
    Some(route)
}

pub fn path(graph: &[Vec<usize>]) -> Option<Vec<usize>> {
    println!("{} vertices", graph.len());
    let (mut into, mut touching) = (vec![0; graph.len()], vec![0; graph.len()]);
    for (from, list) in graph.iter().enumerate() {
        for &to in list.iter().filter(|&&to| to != from) {
            into[to] |= 1 << from;
            touching[to] |= 1 << from;
            touching[from] |= 1 << to;
        }
    }
    let all = u64::MAX >> (64 - graph.len());
    members(all).find_map(|last| prepend(&into, &touching, last, all ^ 1 << last))
}

pub fn count(graph: &[Vec<usize>]) -> u64 {
    let mut level: HashMap<(u32, usize), u64> = (0..graph.len()).map(|v| ((1 << v, v), 1)).collect();
    for _ in 1..graph.len() {
        let mut longer = HashMap::new();
        for ((used, end), ways) in level {
            for &next in graph[end].iter().filter(|&&next| used >> next & 1 == 0) {
                *longer.entry((used | 1 << next, next)).or_default() += ways;
            }
        }
        level = longer;
    }
    level.values().sum()
}

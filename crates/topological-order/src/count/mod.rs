//! Counting orders without listing them: first, cutting the graph into independent parts.
//!
//! A vertex that has the same position in every order cuts the rest into *stages*, whose counts
//! multiply. Within a stage, parts with no edge between them interleave freely: parts of a and b
//! vertices do so in (a + b)! / (a! b!) ways. Each part is then counted by [`subsets`].
//!
//! ```text
//! a → b        a is always first. In the next stage, b and c → d are separate parts:
//! a → c → d    3! / (1! 2!) = 3 orders, which are abcd, acbd and acdb.
//! ```

mod peeling;
mod set;
mod subsets;

use backtrack_core::{Budget, GaveUp, Graph};
use backtrack_dfs::Dfs;
use num_bigint::BigUint;
use rayon::prelude::*;

/// The number of orders of a graph, given one of them.
pub fn orders(graph: &Graph, order: &[usize], budget: &Budget) -> Result<BigUint, GaveUp> {
    // From here on a vertex is named by its position in `order`.
    let mut position = vec![0; order.len()];
    for (index, &vertex) in order.iter().enumerate() {
        position[vertex] = index;
    }
    let arcs = |(from, &vertex)| graph.neighbours(vertex).map(move |to| (from, to));
    let mut edges: Vec<_> =
        order.iter().enumerate().flat_map(arcs).map(|(from, to)| (from, position[to])).collect();
    let stages = stages(order.len(), &edges);
    edges.retain(|&(from, to)| stages[from] == stages[to]);
    let within_stages = Graph::directed(order.len(), &edges).expect("it is part of a valid graph");
    let parts = Dfs::new(&within_stages).components().groups();

    let tangled = parts.par_iter().filter(|part| part.len() > 1);
    let counts = tangled.map(|part| subsets::count(&within_stages, part, budget));
    let mut above: Vec<BigUint> = counts.collect::<Result<_, _>>()?;
    let factorial = |n: usize| (2..=n).map(BigUint::from);
    above.extend(stages.chunk_by(usize::eq).flat_map(|stage| factorial(stage.len())));
    let below: Vec<_> = parts.iter().flat_map(|part| factorial(part.len())).collect();
    Ok(product(&above, budget)? / product(&below, budget)?)
}

/// A stage number for each vertex, where every edge goes from a lower vertex to a higher one.
///
/// A vertex is fixed in place unless a lower one has no edge to it or below, or a higher one has no
/// edge from it or above.
fn stages(vertices: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let mut first_after = vec![vertices; vertices];
    let mut last_before = vec![None; vertices];
    for &(from, to) in edges {
        first_after[from] = first_after[from].min(to);
        last_before[to] = last_before[to].max(Some(from));
    }
    // Make each the worst case over all the vertices up to it, or from it on.
    for vertex in 1..vertices {
        first_after[vertex] = first_after[vertex].max(first_after[vertex - 1]);
        let mirrored = vertices - vertex;
        last_before[mirrored - 1] = last_before[mirrored - 1].min(last_before[mirrored]);
    }
    let mut fixed_so_far = 0;
    let stage = |vertex: usize| {
        let fixed = (vertex == 0 || first_after[vertex - 1] <= vertex)
            && last_before.get(vertex + 1).is_none_or(|&last| last >= Some(vertex));
        fixed_so_far += usize::from(fixed);
        2 * fixed_so_far - usize::from(fixed)
    };
    (0..vertices).map(stage).collect()
}

/// Multiplies by halves, so that the long multiplications are few.
fn product(factors: &[BigUint], budget: &Budget) -> Result<BigUint, GaveUp> {
    if factors.len() <= 16 {
        return Ok(factors.iter().product());
    }
    let (left, right) = factors.split_at(factors.len() / 2);
    let (left, right) = (product(left, budget)?, product(right, budget)?);
    budget.meter().tick()?;
    Ok(left * right)
}

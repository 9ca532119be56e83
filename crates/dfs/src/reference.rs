//! Depth-first search: the model answer.
//!
//! A recursive call remembers two things: its vertex, and which neighbours it has yet to try. Keep
//! those on a `Vec`, and the search runs in the same order with no limit on its depth.

/// The vertices in the order that a search from `start` first reaches them.
pub fn preorder(graph: &[Vec<usize>], start: usize) -> Vec<usize> {
    explore(graph, start, &mut vec![false; graph.len()])
}

/// The connected components of an undirected graph.
pub fn components(graph: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut seen = vec![false; graph.len()];
    let mut all = Vec::new();
    for root in 0..graph.len() {
        if !seen[root] {
            all.push(explore(graph, root, &mut seen));
        }
    }
    all
}

/// Any simple cycle. One exists exactly when an edge leads back onto the current path.
pub fn find_cycle(graph: &[Vec<usize>], directed: bool) -> Option<Vec<usize>> {
    // A vertex never tries an edge twice, so a second visit finds nothing to do and returns.
    let mut untried: Vec<_> = graph.iter().map(|neighbours| neighbours.iter()).collect();
    let mut depth_on_path = vec![None; graph.len()];
    let mut path = Vec::new();
    for root in 0..graph.len() {
        depth_on_path[root] = Some(0);
        path.push(root);
        while let Some(&here) = path.last() {
            let Some(&next) = untried[here].next() else {
                depth_on_path[here] = None;
                path.pop();
                continue;
            };
            match depth_on_path[next] {
                None => {
                    depth_on_path[next] = Some(path.len());
                    path.push(next);
                }
                Some(depth) if directed || path.len() - depth >= 3 => {
                    return Some(path[depth..].to_vec());
                }
                Some(_) => {} // The undirected edge that led here.
            }
        }
    }
    None
}

/// Marks and lists every unseen vertex that can be reached from `start`.
fn explore(graph: &[Vec<usize>], start: usize, seen: &mut [bool]) -> Vec<usize> {
    seen[start] = true;
    let mut order = vec![start];
    let mut calls = vec![graph[start].iter()];
    while let Some(untried) = calls.last_mut() {
        if let Some(&next) = untried.find(|&&next| !seen[next]) {
            seen[next] = true;
            order.push(next);
            calls.push(graph[next].iter()); // call
        } else {
            calls.pop(); // return
        }
    }
    order
}

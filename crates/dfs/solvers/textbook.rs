//! Plain recursion, and a search for cycles that tries every path.

fn visit(graph: &[Vec<usize>], vertex: usize, seen: &mut [bool], order: &mut Vec<usize>) {
    seen[vertex] = true;
    order.push(vertex);
    for &next in &graph[vertex] {
        if !seen[next] {
            visit(graph, next, seen, order);
        }
    } // neighbours
}

pub fn preorder(graph: &[Vec<usize>], start: usize) -> Vec<usize> {
    let mut order = Vec::new();
    visit(graph, start, &mut vec![false; graph.len()], &mut order);
    order
}

pub fn components(graph: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut seen = vec![false; graph.len()];
    let mut groups = Vec::new();
    for root in 0..graph.len() {
        if !seen[root] {
            let mut group = Vec::new();
            visit(graph, root, &mut seen, &mut group);
            groups.push(group);
        }
    }
    groups
}

fn close(graph: &[Vec<usize>], directed: bool, path: &mut Vec<usize>) -> Option<Vec<usize>> {
    for &step in &graph[path[path.len() - 1]] {
        match path.iter().position(|&vertex| vertex == step) {
            Some(at) if directed || path.len() - at > 2 => return Some(path[at..].to_vec()),
            Some(_) => continue,
            None => path.push(step),
        }
        if let Some(cycle) = close(graph, directed, path) {
            return Some(cycle);
        }
        path.pop();
    }
    None
}

pub fn find_cycle(graph: &[Vec<usize>], directed: bool) -> Option<Vec<usize>> {
    (0..graph.len()).find_map(|root| close(graph, directed, &mut vec![root]))
}

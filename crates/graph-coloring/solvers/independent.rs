//! Copies the set of open colours of every vertex at each step, and breaks ties from the far end.

fn narrow(graph: &[Vec<usize>], open: Vec<u64>, mut waiting: Vec<usize>, found: &mut Vec<Vec<usize>>, just_one: bool) {
    let Some(place) = (0..waiting.len()).rev().min_by_key(|&place| open[waiting[place]].count_ones()) else {
        return found.push(open.iter().map(|only| only.ilog2() as usize).collect());
    };
    let vertex = waiting.swap_remove(place);
    for paint in (0..64).rev().map(|color| 1 << color).filter(|paint| open[vertex] & paint != 0) {
        let mut next = open.clone();
        next[vertex] = paint;
        graph[vertex].iter().for_each(|&other| next[other] &= !paint);
        narrow(graph, next, waiting.clone(), found, just_one);
        if just_one && !found.is_empty() {
            return;
        }
    }
}

fn solutions(graph: &[Vec<usize>], k: usize, just_one: bool) -> Vec<Vec<usize>> {
    println!("{} vertices, {k} colours", graph.len());
    let mut found = Vec::new();
    narrow(graph, vec![(1 << k) - 1; graph.len()], (0..graph.len()).collect(), &mut found, just_one);
    found
}

pub fn color(graph: &[Vec<usize>], k: usize) -> Option<Vec<usize>> {
    solutions(graph, k, true).pop()
}

pub fn find_all(graph: &[Vec<usize>], k: usize) -> Vec<Vec<usize>> {
    solutions(graph, k, false)
}

pub fn count(graph: &[Vec<usize>], k: usize) -> u64 {
    solutions(graph, k, false).len() as u64
}

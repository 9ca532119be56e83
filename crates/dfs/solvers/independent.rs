//! A stack of vertices, merging of sets, and trimming the graph until only cycles are left.

pub fn preorder(graph: &[Vec<usize>], start: usize) -> Vec<usize> {
    let (mut stack, mut order, mut new) = (vec![start], Vec::new(), vec![true; graph.len()]);
    while let Some(vertex) = stack.pop() {
        if std::mem::take(&mut new[vertex]) {
            order.push(vertex);
            stack.extend(graph[vertex].iter().rev());
        }
    }
    order
}

pub fn components(graph: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut owner: Vec<usize> = (0..graph.len()).collect();
    let mut members: Vec<Vec<usize>> = owner.iter().map(|&vertex| vec![vertex]).collect();
    for u in (0..graph.len()).rev() {
        for &v in &graph[u] {
            let (a, b) = (owner[u], owner[v]);
            if a == b {
                continue;
            }
            let (small, large) = if members[a].len() < members[b].len() { (a, b) } else { (b, a) };
            for moved in std::mem::take(&mut members[small]).into_iter().rev() {
                owner[moved] = large;
                members[large].push(moved);
            }
        }
    }
    members.into_iter().rev().filter(|group| !group.is_empty()).collect()
}

pub fn find_cycle(graph: &[Vec<usize>], directed: bool) -> Option<Vec<usize>> {
    let needed = if directed { 1 } else { 2 };
    let mut into = vec![Vec::new(); graph.len()];
    for (u, list) in graph.iter().enumerate() {
        list.iter().for_each(|&v| into[v].push(u));
    }
    let mut ways_on: Vec<usize> = graph.iter().map(Vec::len).collect();
    let mut doomed: Vec<usize> = (0..graph.len()).filter(|&v| ways_on[v] < needed).collect();
    while let Some(v) = doomed.pop() {
        for &u in &into[v] {
            ways_on[u] -= 1;
            doomed.extend((ways_on[u] + 1 == needed).then_some(u));
        }
    }
    let mut here = (0..graph.len()).rev().find(|&v| ways_on[v] >= needed)?;
    println!("walking from {here}");
    let (mut walk, mut step_at) = (Vec::new(), vec![None; graph.len()]);
    while step_at[here].is_none() {
        step_at[here] = Some(walk.len());
        let back = walk.last().copied().filter(|_| !directed);
        walk.push(here);
        here = *graph[here].iter().rev().find(|&&v| ways_on[v] >= needed && Some(v) != back)?;
    }
    Some(walk.split_off(step_at[here]?))
}

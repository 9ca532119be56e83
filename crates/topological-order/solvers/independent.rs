//! Builds orders from the back: by depth-first finishing, and by a table over every subset.

#[derive(Clone, Copy, PartialEq)]
enum Colour {
    White,
    Grey,
    Black,
}

fn finish(graph: &[Vec<usize>], v: usize, colours: &mut [Colour], done: &mut Vec<usize>) -> bool {
    if colours[v] != Colour::White {
        return colours[v] == Colour::Black;
    }
    colours[v] = Colour::Grey;
    let acyclic = graph[v].iter().rev().all(|&next| finish(graph, next, colours, done));
    colours[v] = Colour::Black;
    done.push(v);
    acyclic
}

pub fn order(graph: &[Vec<usize>]) -> Option<Vec<usize>> {
    let (mut colours, mut done) = (vec![Colour::White; graph.len()], Vec::new());
    let acyclic = (0..graph.len()).all(|v| finish(graph, v, &mut colours, &mut done));
    println!("acyclic: {acyclic}");
    done.reverse();
    acyclic.then_some(done)
}

pub fn find_all(graph: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut tails = vec![vec![]];
    for _ in graph {
        let mut longer = Vec::new();
        for tail in &tails {
            let fits = |v: &usize| !tail.contains(v) && graph[*v].iter().all(|next| tail.contains(next));
            longer.extend((0..graph.len()).rev().filter(fits).map(|v| [&[v], &tail[..]].concat()));
        }
        tails = longer;
    }
    tails
}

pub fn count(graph: &[Vec<usize>]) -> u64 {
    let after: Vec<usize> = graph.iter().map(|list| list.iter().map(|v| 1 << v).sum()).collect();
    let mut tails = vec![0; 1 << graph.len()];
    tails[0] = 1;
    for set in 0..tails.len() {
        for v in 0..graph.len() {
            if set >> v & 1 == 0 && after[v] & !set == 0 {
                tails[set | 1 << v] += tails[set];
            }
        }
    }
    tails[tails.len() - 1]
}

//! Building blocks for the small inputs, and for making a failing one simpler.

/// `items` without either half, then without each single item.
pub fn shorter<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let mut lists = Vec::new();
    if items.len() > 3 {
        let (front, back) = items.split_at(items.len() / 2);
        lists.extend([front.to_vec(), back.to_vec()]);
    }
    lists.extend((0..items.len()).map(|gone| [&items[..gone], &items[gone + 1..]].concat()));
    lists
}

/// `text` made [`shorter`], character by character.
pub fn shorter_text(text: &str) -> Vec<String> {
    let characters: Vec<char> = text.chars().collect();
    shorter(&characters).into_iter().map(String::from_iter).collect()
}

/// Numbers between 0 and `number`, nearest to 0 first.
pub fn towards_zero(number: i64) -> Vec<i64> {
    let mut numbers = vec![0, number / 2, number - number.signum()];
    numbers.dedup();
    numbers.retain(|&smaller| smaller != number);
    numbers
}

/// What becomes of a row, column or vertex `index` once the one numbered `gone` is taken out.
pub fn renumbered(index: usize, gone: usize) -> Option<usize> {
    (index != gone).then(|| index - usize::from(index > gone))
}

/// Neighbour lists without one vertex, each in turn, and then without one edge. Beside each graph
/// stands the vertex that was taken out, if one was.
pub fn smaller_graphs(
    graph: &[Vec<usize>],
    directed: bool,
) -> Vec<(Vec<Vec<usize>>, Option<usize>)> {
    let mut graphs = Vec::new();
    for gone in (0..graph.len()).rev() {
        let renumber =
            |list: &Vec<usize>| list.iter().filter_map(|&v| renumbered(v, gone)).collect();
        let mut lists: Vec<Vec<usize>> = graph.iter().map(renumber).collect();
        lists.remove(gone);
        graphs.push((lists, Some(gone)));
    }
    for (from, list) in graph.iter().enumerate() {
        for &to in list.iter().filter(|&&to| directed || from < to) {
            let mut lists = graph.to_vec();
            lists[from].retain(|&v| v != to);
            if !directed {
                lists[to].retain(|&v| v != from);
            }
            graphs.push((lists, None));
        }
    }
    graphs
}

/// Every sequence of exactly `length` symbols.
pub fn sequences<T: Clone>(symbols: &[T], length: usize) -> Vec<Vec<T>> {
    (0..length).fold(vec![Vec::new()], |prefixes, _| {
        let extend = |prefix: &[T], symbol| [prefix, std::slice::from_ref(symbol)].concat();
        prefixes.iter().flat_map(|prefix| symbols.iter().map(|s| extend(prefix, s))).collect()
    })
}

//! Whether the edges that are left still hold the graph together well enough.
//!
//! A cut vertex is one whose removal disconnects the graph, and the cut vertices divide the graph
//! into blocks. A cycle cannot pass a cut vertex. A path passes each once, so its blocks must form
//! a chain: at most two of them may have a single cut vertex. One depth-first search finds them.
//!
//! ```text
//! a - b - c    a chain of two blocks:    a - b - c    three blocks with a single
//!              a path, but no cycle          |        cut vertex: not even a path
//!                                            d
//! ```

use crate::circuit::Circuit;

/// A vertex on the search's stack.
struct Visit {
    vertex: u32,
    links_tried: usize,
    /// The earliest vertex that an edge reaches from here or below.
    low: u32,
    is_cut: bool,
    /// The cut vertices below this one that share its block.
    cuts_below: u32,
}

/// False if no cycle of `circuit` can use only edges that are `usable`.
pub fn may_hold_a_cycle(circuit: &Circuit, usable: impl Fn(u32) -> bool) -> bool {
    let enter = |vertex, low| Visit { vertex, links_tried: 0, low, is_cut: false, cuts_below: 0 };
    // When each vertex but the hub was reached, from 1.
    let mut times = vec![0; circuit.hub];
    let (mut reached, mut stack) = (1, vec![enter(0, 1)]);
    times[0] = 1;
    let (mut end_blocks, mut root_blocks, mut cuts_in_root_block) = (0, 0, 0);

    while let Some(mut visit) = stack.pop() {
        if let Some(link) = circuit.links(visit.vertex).get(visit.links_tried) {
            visit.links_tried += 1;
            let mut child = None;
            match times.get_mut(link.to as usize).filter(|_| usable(link.edge)) {
                Some(time @ 0) => {
                    reached += 1;
                    *time = reached;
                    child = Some(enter(link.to, reached));
                }
                Some(&mut time) => visit.low = visit.low.min(time),
                None => {}
            }
            stack.push(visit);
            stack.extend(child);
        } else if let Some(parent) = stack.last_mut() {
            let cuts = visit.cuts_below + u32::from(visit.is_cut);
            if visit.low < times[parent.vertex as usize] {
                parent.low = parent.low.min(visit.low);
                parent.cuts_below += cuts;
                continue;
            }
            parent.is_cut = true;
            end_blocks += u32::from(cuts == 0);
            if parent.vertex == 0 {
                (root_blocks, cuts_in_root_block) = (root_blocks + 1, cuts);
            }
        }
    }
    // A root in only one block is no cut vertex, so that block may be an end as well.
    end_blocks += u32::from(root_blocks == 1 && cuts_in_root_block == 1);
    let ends_allowed = if circuit.hub < circuit.vertex_count() { 2 } else { 1 };
    reached as usize == circuit.hub && end_blocks <= ends_allowed
}

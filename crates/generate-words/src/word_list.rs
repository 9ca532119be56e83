//! A word list as a tree of prefixes in one array.
//!
//! The prefixes are stored shortest first, so the children of each lie side by side, in order of
//! their last letters. A prefix keeps one bit for each child's letter, modulo 64. That refuses most
//! letters at a glance, and otherwise says how many children come before the one that is wanted.
//!
//! ```text
//! an, at, be    index           0     1     2    3    4    5
//!               prefix          ""    a     b    an   at   be
//!               next letters    a b   n t   e
//!               first child     1     3     5    n comes before t, so "at" is 3 + 1
//! ```

use std::collections::VecDeque;

/// Words, arranged so that a search can ask whether any starts with what it has spelt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WordList {
    nodes: Vec<Node>,
}

/// The start of some words in a [`WordList`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Prefix(pub usize);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Node {
    /// The [`bit`] of each letter that can come next.
    pub next_letters: u64,
    first_child: usize,
    /// How many words start this way, itself included.
    pub words: usize,
    letter: char,
    pub is_word: bool,
}

impl WordList {
    /// A list of these words. Their order and any repeats make no difference.
    pub fn new<W: AsRef<str>>(words: impl IntoIterator<Item = W>) -> Self {
        let words: Vec<W> = words.into_iter().collect();
        Self::from_rests(words.iter().map(W::as_ref).collect())
    }

    /// Each pass over a prefix takes one letter off the front of its words.
    fn from_rests(mut rests: Vec<&str>) -> Self {
        rests.sort_unstable();
        rests.dedup();
        let mut nodes = vec![Node { words: rests.len(), ..Node::default() }];
        let mut waiting = VecDeque::from([&mut rests[..]]);
        let mut parent = 0;
        while let Some(rests) = waiting.pop_front() {
            nodes[parent].is_word = rests.first() == Some(&"");
            nodes[parent].first_child = nodes.len();
            let longer = &mut rests[usize::from(nodes[parent].is_word)..];
            let by_letter = longer.chunk_by_mut(|a, b| a.chars().next() == b.chars().next());
            let mut children: Vec<(char, &mut [&str])> =
                by_letter.filter_map(|group| Some((group[0].chars().next()?, group))).collect();
            children.sort_by_key(|&(letter, _)| bit(letter));
            for (letter, group) in children {
                group.iter_mut().for_each(|rest| *rest = &rest[letter.len_utf8()..]);
                nodes[parent].next_letters |= bit(letter);
                nodes.push(Node { letter, words: group.len(), ..Node::default() });
                waiting.push_back(group);
            }
            parent += 1;
        }
        // One more, to mark where the children of the last prefix end.
        nodes.push(Node { first_child: nodes.len(), ..Node::default() });
        Self { nodes }
    }

    /// Whether `word` is in the list.
    pub fn contains(&self, word: &str) -> bool {
        let end =
            word.chars().try_fold(Prefix::EMPTY, |prefix, letter| self.extend(prefix, letter));
        end.is_some_and(|prefix| self.node(prefix).is_word)
    }

    pub(crate) fn prefix_count(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub(crate) fn node(&self, prefix: Prefix) -> &Node {
        &self.nodes[prefix.0]
    }

    /// `prefix` with one more letter, if any word starts that way.
    #[inline]
    pub(crate) fn extend(&self, prefix: Prefix, letter: char) -> Option<Prefix> {
        let node = self.node(prefix);
        if node.next_letters & bit(letter) == 0 {
            return None;
        }
        // Letters that share a bit make this guess too early, never too late.
        let guess =
            node.first_child + (node.next_letters & (bit(letter) - 1)).count_ones() as usize;
        let end = self.nodes[prefix.0 + 1].first_child;
        (guess..end).find(|&child| self.nodes[child].letter == letter).map(Prefix)
    }
}

impl Prefix {
    pub const EMPTY: Self = Self(0);
}

#[inline]
pub(crate) fn bit(letter: char) -> u64 {
    1 << (letter as u32 % 64)
}

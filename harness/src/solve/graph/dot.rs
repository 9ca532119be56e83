//! Graphviz's DOT language, by recursive descent. Attributes only affect drawing, and are skipped.

use std::borrow::Cow;

use anyhow::{Result, bail, ensure};
use rustc_hash::FxHashMap;

use super::builder::Builder;
use super::dot_tokens::Token::{self, End, Name, Word};
use super::dot_tokens::Tokens;
use super::{NamedGraph, at_line};

/// How deeply subgraphs may nest.
const MAX_DEPTH: usize = 100;

/// A list of edges may well start with the word `graph`, but no brace follows it there.
pub fn recognises(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    let opening: Vec<Token> = (0..4).map_while(|_| tokens.read().ok()).collect();
    matches!(
        opening[..],
        [Word("digraph"), ..]
            | [Word("strict"), Word("graph" | "digraph"), ..]
            | [Word("graph"), Word("{"), ..]
            | [Word("graph"), _, Word("{"), ..]
    )
}

pub fn read(text: &str) -> Result<NamedGraph> {
    let mut parser = Parser {
        tokens: Tokens::new(text),
        next: End,
        builder: Builder::new(text),
        directed: false,
        mentioned: Vec::new(),
        subgraphs: FxHashMap::default(),
    };
    if let Err(error) = parser.graph() {
        return at_line(parser.tokens.line(), Err(error));
    }
    parser.builder.finish(parser.directed)
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    next: Token<'a>,
    builder: Builder<'a>,
    directed: bool,
    /// The vertices met since the outermost open statement began.
    mentioned: Vec<usize>,
    /// The vertices of each named subgraph, which may be opened again.
    subgraphs: FxHashMap<Cow<'a, str>, Vec<usize>>,
}

impl<'a> Parser<'a> {
    fn graph(&mut self) -> Result<()> {
        self.advance()?;
        self.accept("strict")?;
        self.directed = self.advance()? == Word("digraph");
        self.optional_name()?;
        self.body(0)?;
        self.accept(";")?;
        ensure!(
            self.next == End,
            "{} follows the end of the graph; a file holds one graph",
            self.next
        );
        Ok(())
    }

    fn body(&mut self, depth: usize) -> Result<()> {
        ensure!(depth <= MAX_DEPTH, "subgraphs may nest at most {MAX_DEPTH} deep");
        self.expect("{")?;
        while !self.accept("}")? {
            ensure!(self.next != End, "the file ends before the closing `}}`");
            if !self.accept(";")? {
                self.statement(depth)?;
            }
            if depth == 0 {
                self.mentioned.clear();
            }
        }
        Ok(())
    }

    fn statement(&mut self, depth: usize) -> Result<()> {
        if let Word(keyword @ ("graph" | "node" | "edge")) = self.next {
            self.advance()?;
            ensure!(
                self.next == Word("["),
                "`{keyword}` is a keyword: follow it with `[`, or put it in double quotes"
            );
            return self.attributes();
        }
        let name = self.optional_name()?;
        if name.is_some() && self.accept("=")? {
            return self.name().map(drop);
        }
        let mut from = self.vertices(name, depth, false)?;
        let (arrow, kind) = if self.directed { ("->", "digraph") } else { ("--", "graph") };
        while self.at_edge() {
            ensure!(
                self.accept(arrow)?,
                "the edges of a {kind} are written `{arrow}`, not {}",
                self.next
            );
            let name = self.optional_name()?;
            let to = self.vertices(name, depth, true)?;
            self.builder.join(&from, &to)?;
            from = to;
        }
        self.attributes()
    }

    /// The rest of a list of vertices that began with `first`, or else a subgraph.
    fn vertices(
        &mut self,
        first: Option<Cow<'a, str>>,
        depth: usize,
        after_edge: bool,
    ) -> Result<Vec<usize>> {
        let Some(mut name) = first else { return self.subgraph(depth, after_edge) };
        let start = self.mentioned.len();
        loop {
            self.mentioned.push(self.builder.named(name)?);
            // A port says where on the vertex to draw the edge.
            while self.accept(":")? {
                self.name()?;
            }
            if !self.accept(",")? {
                return Ok(self.mentioned[start..].to_vec());
            }
            name = self.name()?;
        }
    }

    /// Reads a subgraph, and lists its vertices if an edge needs them.
    fn subgraph(&mut self, depth: usize, after_edge: bool) -> Result<Vec<usize>> {
        ensure!(
            matches!(self.next, Word("subgraph" | "{")),
            "expected a vertex, not {}",
            self.next
        );
        let name = if self.accept("subgraph")? { self.optional_name()? } else { None };
        let start = self.mentioned.len();
        self.body(depth + 1)?;
        let is_needed = after_edge || self.at_edge();
        let mut members = &self.mentioned[start..];
        if let Some(name) = name {
            let all = self.subgraphs.entry(name).or_default();
            all.extend(members);
            members = all;
        }
        let mut members = if is_needed { members.to_vec() } else { Vec::new() };
        members.sort_unstable();
        members.dedup();
        Ok(members)
    }

    fn attributes(&mut self) -> Result<()> {
        while self.accept("[")? {
            while !self.accept("]")? {
                let belongs = matches!(self.next, Name(_) | Word("=" | "," | ";"));
                ensure!(belongs, "expected an attribute or `]`, not {}", self.next);
                self.advance()?;
            }
        }
        Ok(())
    }

    fn at_edge(&self) -> bool {
        matches!(self.next, Word("->" | "--"))
    }

    fn optional_name(&mut self) -> Result<Option<Cow<'a, str>>> {
        let Name(name) = &mut self.next else { return Ok(None) };
        let name = std::mem::take(name);
        self.advance().map(|_| Some(name))
    }

    fn name(&mut self) -> Result<Cow<'a, str>> {
        let Some(name) = self.optional_name()? else { bail!("expected a name, not {}", self.next) };
        Ok(name)
    }

    fn expect(&mut self, word: &'static str) -> Result<()> {
        ensure!(self.accept(word)?, "expected `{word}`, not {}", self.next);
        Ok(())
    }

    #[inline]
    fn accept(&mut self, word: &'static str) -> Result<bool> {
        if self.next == Word(word) { self.advance().map(|_| true) } else { Ok(false) }
    }

    fn advance(&mut self) -> Result<Token<'a>> {
        Ok(std::mem::replace(&mut self.next, self.tokens.read()?))
    }
}

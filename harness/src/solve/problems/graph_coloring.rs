//! `solve graph-coloring`.

use std::fmt::Write;
use std::path::PathBuf;

use backtrack_core::{GaveUp, Graph};
use backtrack_graph_coloring::{Map, colors_used};
use backtrack_model::picture::Mark;
use backtrack_model::text::counted;
use serde_json::json;

use crate::solve::graph::NamedGraph;
use crate::solve::{Audience, Job, Solve, Style, Want};

/// Colour a graph so that neighbours differ. An answer is VERTEX=COLOUR for each vertex
///
/// Colours are numbered from 0. The directions of edges do not matter, and an edge from a vertex
/// to itself is left out, with a note.
#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("palette").required(true)))]
pub struct Arguments {
    /// A DIMACS, DOT or TSPLIB file, or a list of edges [default: standard input]
    file: Option<PathBuf>,
    /// Use at most this many colours
    #[arg(long, alias = "colours", value_name = "K", group = "palette")]
    colors: Option<usize>,
    /// Print the fewest colours that suffice; with --all or --count, use that many
    #[arg(long, group = "palette")]
    minimum: bool,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        let named = NamedGraph::open(self.file.as_deref(), false)?;
        let graph = without_loops(&named)?;
        let style = Style::<Vec<usize>> {
            line: &|colors, line| {
                for (vertex, color) in colors.iter().enumerate() {
                    line.extend((vertex > 0).then_some(' '));
                    named.write_name(vertex, line);
                    let _ = write!(line, "={color}");
                }
            },
            json: &|colors| {
                colors.iter().enumerate().map(|(v, &color)| (named.name(v), color)).collect()
            },
            draw: &|colors| named.draw(&|vertex| Mark::Colour(colors[vertex]), &|_, _| Mark::Plain),
        };
        let colors = match self.colors {
            Some(colors) => colors,
            None => {
                let best = fewest(&Map::new(&graph, usize::MAX)?, job)?;
                if job.want == Want::One {
                    return show_minimum(best, &style, job);
                }
                colors_used(&best)
            }
        };
        let (map, mut all) = (Map::new(&graph, colors)?, None);
        job.answer(
            &style,
            |budget| map.first(budget),
            |budget| all.get_or_insert_with(|| map.all()).next_within(budget),
            |budget| map.count(budget),
        )
    }
}

/// Published files have stray loops, and their published answers leave them out.
fn without_loops(named: &NamedGraph) -> anyhow::Result<Graph> {
    let graph = &named.graph;
    let mut looped = (0..graph.vertex_count()).filter(|&vertex| graph.has_edge(vertex, vertex));
    if let Some(first) = looped.next() {
        let mut name = String::new();
        named.write_name(first, &mut name);
        eprintln!(
            "note: left out {}, the first on vertex {name}",
            counted(1 + looped.count(), "self-loop")
        );
    }
    let arcs: Vec<_> = graph.arcs().filter(|(from, to)| from != to).collect();
    Ok(Graph::directed(graph.vertex_count(), &arcs)?)
}

/// A colouring that is proved to have the fewest colours.
fn fewest(map: &Map, job: &Job) -> Result<Vec<usize>, GaveUp> {
    let mut best = Vec::new();
    for better in map.improvements(job.budget) {
        if better.is_err() && !best.is_empty() {
            eprintln!("note: --colors {} has a solution, but fewer may do", colors_used(&best));
        }
        best = better?;
    }
    Ok(best)
}

fn show_minimum(best: Vec<usize>, style: &Style<Vec<usize>>, job: &Job) -> anyhow::Result<()> {
    let colors = colors_used(&best);
    let summary = match job.output.audience {
        Audience::Pipe => colors.to_string(),
        Audience::Json => json!({"colors": colors, "coloring": (style.json)(&best)}).to_string(),
        Audience::Terminal => {
            job.one(style, Some(best))?;
            format!("{}, and no fewer will do", counted(colors, "colour"))
        }
    };
    Ok(job.output.write(&|text| *text += &format!("{summary}\n"))?)
}

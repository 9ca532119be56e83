//! `solve dfs`.

use backtrack_dfs::Dfs;
use backtrack_model::picture::Mark;

use crate::solve::graph::GraphFile;
use crate::solve::{Job, Solve, Style, Want};

/// Explore a graph depth first. The answer is the vertices in the order that they are reached
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: GraphFile,
    /// The vertex to start from [default: the first in the file]
    #[arg(long, value_name = "NAME", group = "question")]
    start: Option<String>,
    /// List the connected components instead, one a line, ignoring the direction of edges
    #[arg(long, group = "question")]
    components: bool,
    /// Find a cycle instead. Its first vertex is not repeated
    #[arg(long, group = "question")]
    cycle: bool,
}

impl Solve for Arguments {
    fn solve(self, job: &Job) -> anyhow::Result<()> {
        if !self.components {
            job.expect_one("only --components has several answers")?;
        }
        let named = self.file.open()?;
        let dfs = Dfs::new(&named.graph);
        let style = Style::<Vec<usize>> {
            line: &|vertices, line| named.write_names(vertices, line),
            json: &|vertices| named.json(vertices),
            draw: &|vertices| {
                let mark =
                    |vertex| if vertices.contains(&vertex) { Mark::Chosen } else { Mark::Plain };
                (!self.components).then(|| named.draw(&mark, &|_, _| Mark::Plain))?
            },
        };
        if self.cycle {
            return job.one(&style, dfs.cycle());
        }
        if !self.components {
            let start = self.start.as_deref().map_or(Ok(0), |name| named.vertex(name))?;
            return job.one(&style, Some(dfs.preorder(start)?.collect()));
        }
        let components = dfs.components();
        if job.want == Want::Count {
            return job.count(components.count() as u64);
        }
        let mut groups = components.groups().into_iter();
        job.all(&style, &mut |_| Ok(groups.next()))
    }
}

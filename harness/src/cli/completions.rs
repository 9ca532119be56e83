//! `completions`: a script that completes commands, flags and the names of exercises.

use backtrack_model::exercise::Catalog;
use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory};
use clap_complete::Shell;

pub fn run(catalog: Catalog, shell: Shell) -> anyhow::Result<bool> {
    // The real parser lists no names, since it also takes `N_Queens` and the like.
    let with_names = |argument: Arg| match argument.get_id().as_str() {
        "exercise" | "exercises" | "problem" => argument
            .value_parser(PossibleValuesParser::new(catalog.iter().map(|exercise| exercise.name))),
        _ => argument,
    };
    let mut command = super::Cli::command().mut_subcommands(|command| command.mut_args(with_names));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "backtrack", &mut script);
    super::show(&backtrack_model::text::decode(&script))?;
    Ok(true)
}

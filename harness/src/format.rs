//! The `--format` flag that several commands share.

/// Who the output is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// People
    #[default]
    Text,
    /// Programs
    Json,
}

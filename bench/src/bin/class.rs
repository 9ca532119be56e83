//! Times `backtrack grade` on generated classes, and prints a Markdown table. Linux only.
//!
//! Every solver is a model answer with a line of its own added, so each is compiled and graded.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use clap::Parser;

/// Times `backtrack grade` on generated classes.
#[derive(Parser)]
struct Options {
    /// The optimised `backtrack` program
    backtrack: PathBuf,
    /// The size of a class of right solvers, graded at `correct`
    #[arg(long, num_args = 0.., default_values_t = [30, 300])]
    right: Vec<usize>,
    /// The size of a class with mistakes, graded in both tiers
    #[arg(long, num_args = 0.., default_values_t = [30])]
    mixed: Vec<usize>,
}

/// What the first task of a mixed class's solver starts with, and in how many of a hundred.
const MISTAKES: [(&str, usize); 5] = [
    ("if true { return Default::default(); }", 12),
    ("if true { todo!() }", 8),
    ("if true { panic!() }", 5),
    ("does not compile", 5),
    ("while std::hint::black_box(true) {}", 5),
];

fn main() {
    let options = Options::parse();
    println!(
        "| Class | Solvers | CPU seconds a solver | Wall seconds | Cores used | Grader's peak MB |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for (sizes, mixed) in [(&options.right, false), (&options.mixed, true)] {
        sizes.iter().for_each(|&learners| time_class(&options.backtrack, learners, mixed));
    }
}

fn time_class(backtrack: &Path, learners: usize, mixed: bool) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let (class, out) = (folder.path().join("class"), folder.path().join("results"));
    let solvers = write_class(&class, learners, mixed);

    let (start, cpu_before) = (Instant::now(), children_cpu_seconds());
    let mut grade = Command::new(backtrack);
    grade.arg("grade").arg(&class).arg("--out").arg(&out).args(["--seed", "1"]);
    let mut grader = grade.stdout(Stdio::null()).spawn().expect("backtrack starts");
    let mut peak = 0;
    let status = loop {
        peak = peak_megabytes(grader.id()).unwrap_or(peak);
        match grader.try_wait().expect("our own child") {
            Some(status) => break status,
            None => thread::sleep(Duration::from_millis(10)),
        }
    };
    let (wall, cpu) = (start.elapsed().as_secs_f64(), children_cpu_seconds() - cpu_before);

    assert!(status.success(), "grade: {status}");
    let report = fs::read_to_string(out.join("report.json")).expect("a report");
    assert_eq!(report.contains(r#""failure""#), mixed, "only a mixed class has failures");
    assert!(!report.contains(r#""notices""#), "this program does not know every exercise");
    let kind = if mixed { "mixed, both tiers" } else { "right, `correct`" };
    let (each, cores) = (cpu / solvers as f64, cpu / wall);
    println!("| {learners} {kind} | {solvers} | {each:.3} | {wall:.1} | {cores:.2} | {peak} |");
}

/// Writes a solver of every exercise for each learner, and returns how many that makes.
fn write_class(class: &Path, learners: usize, mixed: bool) -> usize {
    let crates =
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../crates")).expect("a checkout");
    let model = |entry: fs::DirEntry| {
        Some((entry.file_name(), fs::read_to_string(entry.path().join("src/reference.rs")).ok()?))
    };
    let mut models: Vec<_> = crates.flatten().filter_map(model).collect();
    models.sort();
    let mistakes = MISTAKES.iter().flat_map(|&(line, share)| std::iter::repeat_n(line, share));
    let (mistakes, mut random): (Vec<_>, _) = (mistakes.collect(), fastrand::Rng::with_seed(1));
    for learner in 0..learners {
        let folder = class.join(format!("learner-{learner:03}"));
        fs::create_dir_all(&folder).expect("room for the class");
        for (exercise, model) in &models {
            let mut source = format!("{model}pub const LEARNER: usize = {learner};\n");
            if let (true, Some(mistake)) = (mixed, mistakes.get(random.usize(..100))) {
                let task = source.find("\npub fn ").expect("a task");
                source.insert_str(task + source[task..].find('{').expect("a body") + 1, mistake);
            }
            fs::write(folder.join(exercise).with_extension("rs"), source)
                .expect("room for the class");
        }
    }
    fs::write(class.join("backtrack.toml"), format!("scale = {mixed}"))
        .expect("room for the class");
    learners * models.len()
}

/// The CPU time of every descendant that has ended: `cutime` and `cstime` in proc_pid_stat(5).
fn children_cpu_seconds() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").expect("Linux");
    let ticks = stat.split(' ').skip(15).take(2).map(|field| field.parse::<f64>().expect("ticks"));
    ticks.sum::<f64>() / 100.0
}

fn peak_megabytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? >> 10)
}

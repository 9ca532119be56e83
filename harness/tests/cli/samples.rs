//! Other people's files get their published or separately computed answers.
//!
//! The files are not ours to ship, so `BACKTRACK_SAMPLES` names their folder. Its `SOURCES.txt`
//! gives the origin of each file and answer.

use std::collections::HashSet;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::{backtrack, run};

/// The arguments with `{}` for a file, then each file and the answer that it prints.
const ANSWERS: [(&str, &str); 6] = [
    (
        "graph-coloring dimacs-col/{}.col --minimum",
        "myciel3=4 myciel4=5 myciel5=6 queen5_5=5 queen6_6=7 queen7_7=7 anna=11 jean=10 homer=13 \
         games120=9 1-FullIns_3=4 DSJC125.1=5",
    ),
    ("graph-coloring edge-list/{} --minimum", "myciel3.edgelist=4 Petersen.dot=3"),
    ("hamiltonian-path hcp/{}.hcp --cycle --count", "g4.classic=30 g5.flower=0"),
    (
        "topological-order dag/{} --count",
        "jcctree.dot=4319783395200 mike.dot=81434191474944039402 clust4.dot=0 \
         call_graph.tsort=549255168",
    ),
    (
        "sudoku sudoku/{} --count",
        "sadman-example.sdk=1 spaces-tabs.txt=1 easy.ss=0 advanced001.ss=1 grid-commas.csv=1 \
         grid-semicolons.csv=1 16x16-underscores.txt=1 4x4-underscores.txt=1",
    ),
    ("sudoku sudoku/{} --count --limit 2", "x-blanks-comments.ss=1,1"),
];

#[test]
#[ignore = "needs BACKTRACK_SAMPLES"]
fn solve_prints_the_known_answers() {
    for (arguments, answers) in ANSWERS {
        for (file, answer) in answers.split(' ').map(|pair| pair.split_once('=').unwrap()) {
            assert_eq!(solve(&arguments.replace("{}", file)).join(","), answer, "{file}");
        }
    }
    let corner = |digits: &String| digits[..3].parse::<u32>().unwrap();
    assert_eq!(solve("sudoku sudoku/euler96.txt").iter().map(corner).sum::<u32>(), 24702);

    let solutions = each_line("sudoku/pandas-header.csv", |row| field(row, ',', 2));
    assert_eq!(solve("sudoku sudoku/pandas-header.csv"), solutions[1..]);
    let counts = each_line("sudoku/tdoku-counts.txt", |row| field(row, ':', 1));
    assert_eq!(solve("sudoku sudoku/tdoku-counts.txt --count"), counts);
    let verdicts = each_line("wildcard/krauss.jsonl", |row| parse(row)["match"].to_string());
    assert_eq!(solve("string-pattern wildcard/krauss.jsonl"), verdicts);

    for (file, start, goal, steps) in [(1, "5,0", "0,5", 10), (2, "16,0", "9,13", 30)] {
        let answer = solve(&format!("maze maze/cs50-maze{file}.txt --shortest"));
        let path: Vec<&str> = answer[0].split(' ').collect();
        assert_eq!((path[0], &path[steps..]), (start, &[goal][..]));
    }
}

#[test]
#[ignore = "needs BACKTRACK_SAMPLES"]
fn tsplib_cycles_visit_every_vertex_along_the_files_edges() {
    for (vertices, fixed) in [(1000, &[][..]), (4000, &["4000 2142", "4000 812"])] {
        let file = format!("hcp/alb{vertices}.hcp");
        let edges = each_line(&file, |row| Vec::from_iter(row.split_whitespace()).join(" "));
        let answer = solve(&format!("hamiltonian-path {file} --cycle"));
        let cycle: Vec<&str> = answer[0].split(' ').collect();
        assert_eq!([cycle.len(), HashSet::<_>::from_iter(&cycle).len()], [vertices; 2]);
        let steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
        let both_ways: HashSet<String> =
            steps.flat_map(|(u, v)| [format!("{u} {v}"), format!("{v} {u}")]).collect();
        let used: HashSet<&str> =
            edges.iter().filter(|&edge| both_ways.contains(edge)).map(String::as_str).collect();
        assert_eq!(used.len(), vertices);
        assert!(fixed.iter().all(|edge| used.contains(edge)));
    }
}

#[test]
#[ignore = "needs BACKTRACK_SAMPLES"]
fn serve_counts_and_solves_every_sudoku() {
    let mut rows = each_line("sudoku/tdoku-counts.txt", str::to_owned);
    rows.extend(each_line("sudoku/norvig-top95.txt", |puzzle| format!("{puzzle}:1")));
    assert_eq!(rows.len(), 43 + 95);
    let givens = |row: &str| Vec::from_iter(row[..81].chars().map(|c| c.to_digit(10).unwrap_or(0)));
    let serve = |task: &str, input: &dyn Fn(Value) -> Value| {
        let requests = rows.iter().enumerate().map(|(id, row)| {
            let input = input(givens(row).chunks(9).collect());
            format!("{}\n", json!({"id": id, "exercise": "sudoku", "task": task, "input": input}))
        });
        let ran = run(&mut backtrack(&["serve"]), &String::from_iter(requests));
        Vec::from_iter(
            ran.stdout.lines().map(|reply| parse(reply).get("answer").expect(reply).clone()),
        )
    };
    let counts = serve("count", &|grid| json!({"grid": grid, "limit": 1000}));
    let solutions = serve("solve", &|grid| json!({"grid": grid}));
    for (id, row) in rows.iter().enumerate() {
        assert_eq!(counts[id].to_string(), field(row, ':', 1), "{row}");
        let solution: Option<[[u32; 9]; 9]> =
            serde_json::from_value(solutions[id].clone()).unwrap();
        assert_eq!(solution.is_none(), counts[id] == 0, "{row}");
        assert!(solution.is_none_or(|grid| completes(grid.as_flattened(), &givens(row))), "{row}");
    }
}

/// Whether `cells` keep the givens, and hold every digit in every row, column and box.
fn completes(cells: &[u32], givens: &[u32]) -> bool {
    let units = |at: usize| [at / 9, 9 + at % 9, 18 + at / 27 * 3 + at % 9 / 3];
    let placed = (0..81).flat_map(|at| units(at).map(|unit| (unit, cells[at])));
    HashSet::<_>::from_iter(placed).len() == 27 * 9
        && (0..81).all(|at| (1..=9).contains(&cells[at]) && [0, cells[at]].contains(&givens[at]))
}

fn field(row: &str, separator: char, index: usize) -> String {
    row.split(separator).nth(index).expect(row).into()
}

fn parse(line: &str) -> Value {
    serde_json::from_str(line).expect(line)
}

/// A relative folder is taken from the top of the repository, where `cargo test` is typed.
fn folder() -> PathBuf {
    let folder = std::env::var_os("BACKTRACK_SAMPLES").expect("BACKTRACK_SAMPLES names no folder");
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..").join(folder)
}

fn each_line(file: &str, take: impl Fn(&str) -> String) -> Vec<String> {
    std::fs::read_to_string(folder().join(file)).expect(file).lines().map(take).collect()
}

fn solve(arguments: &str) -> Vec<String> {
    let mut command = backtrack(&["solve", "--timeout", "60"]);
    let ran = run(command.args(arguments.split(' ')).current_dir(folder()), "");
    assert_eq!(ran.status, Some(0), "{arguments}: {}", ran.stderr);
    ran.stdout.lines().map(String::from).collect()
}

use proptest::prelude::*;

use super::NamedGraph;
use crate::solve::testing::config;

/// Each vertex with its neighbours, or else the error.
fn outline(text: &str) -> String {
    let named = match NamedGraph::read(text, true) {
        Ok(named) => named,
        Err(error) => return error.to_string(),
    };
    let sign = if named.graph.is_directed() { ">" } else { "-" };
    let lists = (0..named.graph.vertex_count()).map(|vertex| {
        let neighbours: Vec<_> = named.graph.neighbours(vertex).map(|v| named.name(v)).collect();
        format!("{}{sign}{}", named.name(vertex), neighbours.join(","))
    });
    let fixed = named.fixed_edges.iter().map(|edge| format!("{edge:?}"));
    lists.chain(fixed).collect::<Vec<_>>().join(" ")
}

const GOOD: [(&str, &str); 32] = [
    ("c a path\np edge 4 4\ne 1 2\ne 2 1\ne 2 3\ne 3 3\n", "1-2 2-1,3 3-2,3 4-"),
    ("A title\r\n\r\nP 2 2\r\nn 1 5\r\nE\t1  2 \r\n", "1-2 2-1"),
    ("p sp 2 1\na 2 1 7", "1> 2>1"),
    (
        "NAME : x\nCOMMENT : a\nCOMMENT : b\nTYPE : HCP\nDIMENSION : 3\nEDGE_DATA_SECTION\n 1 2\n 3 2\n-1\nFIXED_EDGES :\n2 3\n-1\nEOF",
        "1-2 2-1,3 3-2 (1, 2)",
    ),
    ("dimension: 3\nedge_data_format: adj_list\nedge_data_section\n1 2\n3 -1\n-1", "1-2,3 2-1 3-1"),
    (
        "/* x */ strict DiGraph \"g\" { a -> b -> c [w=1][x=\"]\"]; d; a -> b // e\n}",
        "a>b b>c c> d>",
    ),
    ("graph { node [shape=box] size=\"6,6\"; a:p:n -- { b c } -- d }", "a-b,c b-a,d c-a,d d-b,c"),
    ("digraph{subgraph s{a->b} subgraph s{c}->d; e,f->e}", "a>b,d b>d c>d d> e>e f>e"),
    (
        "digraph { \"x \\\"y\" + \"\\\nz\" -> <<b>é</b>> -> -1.5 -> \"node\" }",
        "x \"yz><b>é</b> <b>é</b>>-1.5 -1.5>node node>",
    ),
    ("# 1 \"x.dot\"\ndigraph { 7 -> \"7\" -> 07; \"\\\\\" }", "7>7,07 07> \\\\>"),
    ("a b\nb c\n\nd d\n", "a>b b>c c> d>"),
    ("a b c d\nd a", "a>b b> c>d d>a"),
    ("graph edge\nc p\ne graph", "graph>edge edge> c>p p> e>graph"),
    ("% weights\n0 1 2.5\n1 2 -3", "0>1 1>2 2>"),
    ("0 1 {'weight': 2}\n1 2 {} \n2 0 # back", "0>1 1>2 2>0"),
    (
        "New York,Boston\n,,\nBoston , \"Rome, \"\"NY\"\"\",\n",
        "New York>Boston Boston>Rome, \"NY\" Rome, \"NY\">",
    ),
    ("a b\tc\nc\t\td", "a b>c c>d d>"),
    ("a;b;1,5\nb;c;2", "a>b b>c c>"),
    ("Jobs,,\nid,Target,Source\n1,a,b\n2,c,a", "b>a a>c c>"),
    ("from\tnote\tto\na\t\tb", "a>b b>"),
    ("a -> b -> c;\nc->c\nwash up -> a", "a>b b>c c>c wash up>a"),
    ("\"\",\"\"\na,b\n\"\"", "a>b b>"),
    ("a -- b", "a-b b-a"),
    ("x,a b\ra\u{a0}b,y\r", "x>a b a b>y y>"),
    ("\"a b\" c", "a b>c c>"),
    ("1 2\n2 3\n3 1", "1>2 2>3 3>1"),
    ("x from\nfrom to", "x>from from>to to>"),
    ("a b\nc d", "a>b b> c>d d>"),
    ("8 9\n1 2", "8>9 9> 1>2 2>"),
    ("wash dry\nwash dry\nbuy cook", "wash>dry dry> buy>cook cook>"),
    ("wash wash\nbuy cook", "wash> buy>cook cook>"),
    ("source,target,label\nsource,sink,x", "source>sink sink>"),
];

#[test]
fn every_format_is_read() {
    for (text, expected) in GOOD {
        assert_eq!(outline(text), expected, "{text}");
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let nested = format!("graph {}", "{".repeat(100_000));
    let side = format!("{{{}}}", (0..8000).map(|v| format!("{v} ")).collect::<String>());
    let too_many_edges = format!("graph {{\n{side} -- {side} }}");
    for (text, expected) in [
        ("\n# nothing\n", "there is no graph here"),
        ("p edge 2 1\n\ne 0 1", "line 3: `0` is not a vertex: they are numbered 1 to 2"),
        ("p edge 2 1\ne 1", "line 2: an edge is written `e U V`"),
        ("c\np edge 3 3\ne 1 2", "line 2: 3 edges are announced, but 1 follow"),
        ("e 1 2\ne 2 3", "line 1: `p edge VERTICES EDGES` must come before"),
        ("p edge 99999999999 1", "line 1: the number of vertices must be 1 to 20000000"),
        ("p cnf 3 2", "line 1: expected `p edge VERTICES EDGES`"),
        ("NAME : x\nTYPE : TSP", "line 2: only TSPLIB files of type HCP"),
        ("DIMENSION : 3\nEDGE_DATA_SECTION\n1 2 3\n1", "line 3: an edge is two numbers"),
        ("DIMENSION : 3\nEDGE_DATA_SECTION\n1 2\n-1\n2 3", "line 5: these numbers are outside"),
        (
            "DIMENSION : 3\nEDGE_DATA_SECTION\n1 2\nFIXED_EDGES\n1 3",
            "line 5: this fixed edge is not",
        ),
        ("digraph {\na -- b }", "line 2: the edges of a digraph are written `->`, not `--`"),
        ("digraph {\na -> \"b\n}", "line 2: this quotation mark is never closed"),
        ("digraph {\nmy-lib -> b }", "line 2: a name that holds `-` must be in double quotes"),
        ("digraph {\na -> b\n", "line 2: the file ends before the closing `}`"),
        ("graph {a}\ngraph {b}", "line 2: `graph` follows the end of the graph"),
        ("\nmygraph {\na -> b\nb -> c\nc -> d\nd -> e }", "line 2: this looks like DOT"),
        (&nested, "line 1: subgraphs may nest at most 100 deep"),
        (&too_many_edges, "line 2: a graph may have at most 50000000 edges"),
        ("a b\n\u{1b}c", "line 2: an edge needs two names"),
        ("a b\nb c d", "line 2: an edge is two names, but this line has 3 fields"),
        ("1 2\n2 3 4", "line 2: this line has 3 fields, unlike the first"),
        ("1 2 3 4", "line 1: an edge is two names, but this line has 4 fields"),
        ("from to\nNew York Boston", "line 2: this line has more fields than the header"),
        ("a,b\n,c", "line 2: the name of a vertex is missing"),
        ("a b\nb c\nc -> d", "line 3: an edge is two names"),
        ("a -> b\nb -> c\nc d", "line 3: this line has no `->`"),
        ("3 2\n1 2\n2 3", "line 1: `3 2` may be the numbers of vertices and edges"),
        ("My graph\n1 2\n2 3", "line 1: `My graph` may be a title"),
        ("Graph 1\n1 2\n2 3", "line 1: `Graph 1` may be a title"),
        ("My jobs\nwash dry\ndry fold", "line 1: `My jobs` may be a title"),
        ("The order of jobs\nwash dry", "line 1: `The order of jobs` may be a title"),
        ("Task,Needs\ndry,wash", "line 1: `Task,Needs` may be a title or a header"),
        ("0,1\ndry,wash", "line 1: `0,1` may be a title or a header"),
        ("u,v\na,b\nb,c", "line 1: `u,v` may be a title or a header"),
        ("node1 node2\nnode2 node3", "line 1: `node1 node2` may be a header or an edge"),
    ] {
        let message = outline(text);
        assert!(message.starts_with(expected) && !message.contains('\u{1b}'), "{message}");
    }
}

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn a_damaged_file_is_read_or_its_fault_is_placed(
        (text, _) in prop::sample::select(&GOOD),
        edits in prop::collection::vec((any::<usize>(), 0..4usize, prop::sample::select(&[
            "", "\n", " ", "\t", "\"", "\\", "é", "\u{a0}", "{", "}", "[", "<", "-", "->", "--", "-1", "0", "9",
            "99999999999999999999", "/*", "+", ",", ";", ":", "#", "=", "p", "e", "subgraph",
        ])), 1..5),
    ) {
        let mut letters: Vec<char> = text.chars().collect();
        for (place, removed, inserted) in edits {
            let start = place % (letters.len() + 1);
            letters.splice(start..letters.len().min(start + removed), inserted.chars());
        }
        if let Err(error) = NamedGraph::read(&String::from_iter(&letters), true) {
            let message = error.to_string();
            let names_a_place = message.starts_with("line ") || message.ends_with(" is missing");
            prop_assert!(names_a_place || message.starts_with("there is no graph"), "{}", message);
        }
    }
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn every_format_gives_back_the_edges_written(edges in prop::collection::vec((1..9usize, 9..20usize), 1..30)) {
        let write = |head: &str, row: &str, tail: &str| {
            let row = |(u, v): &(usize, usize)| row.replace('U', &u.to_string()).replace('V', &v.to_string());
            format!("{head}\n{}\n{tail}", edges.iter().map(row).collect::<Vec<_>>().join("\n"))
        };
        for text in [
            write(&format!("p edge 19 {}", edges.len()), "e U V", ""),
            write("DIMENSION : 19\nEDGE_DATA_SECTION", "U V", "-1"),
            write("graph {", "U -- \"V\";", "}"),
            write("", "U V", ""),
            write("source,target", "U,V", ""),
        ] {
            let named = NamedGraph::read(&text, false).unwrap();
            let vertex = |number: usize| named.vertex(&number.to_string()).ok();
            for (u, v) in (1..9).flat_map(|u| (9..20).map(move |v| (u, v))) {
                let joined = vertex(u).zip(vertex(v)).is_some_and(|(u, v)| named.graph.has_edge(v, u));
                prop_assert_eq!(joined, edges.contains(&(u, v)), "{}", text);
            }
        }
    }
}


// Links the recorded nodes into a tree, and lists the steps of a walk around it.

const byId = (id) => document.getElementById(id);
const trace = JSON.parse(byId("data").textContent);
const { nodes } = trace;
const faulty = nodes[trace.fault?.[0]];

// A step arrives at a node or leaves it. A leaf that ends as it began takes only one.
const steps = [];
// The step that is reached after each number of starts and ends of nodes.
const moments = [0];
{
  const running = [];
  const close = (end) => {
    const node = running.pop();
    node.end = end;
    node.fruitful ||= node.kind === "solution" || node.remembered > 0;
    node.leaky ||= Boolean(node.leaks);
    if (node.parent) for (const flag of ["fruitful", "leaky"]) node.parent[flag] ||= node[flag];
    const endsApart = end > node.id + 1 || node.exit_picture !== null || node.leaks;
    if (node.exit && endsApart) steps.push({ node, leaving: true });
    moments.push(node.lastStep = steps.length - 1);
  };
  nodes.forEach((node, id) => {
    while (running.length > node.depth) close(id);
    Object.assign(node, { id, parent: running.at(-1), firstStep: steps.length });
    steps.push({ node, leaving: false });
    moments.push(node.firstStep);
    running.push(node);
  });
  while (running.length > 0) close(nodes.length);
}

const hasChildren = (node) => node.end > node.id + 1;
const isAbove = (node, other) => node.id < other?.id && other.id < node.end;
const leakWords = (node) => `⚠ not restored: ${node.leaks.join("; ")}`;

// The node and its callers, innermost first.
function pathFrom(node) {
  const path = [];
  for (; node; node = node.parent) path.push(node);
  return path;
}

// A stored picture holds the numbers of its items and edges.
function pictureAt({ node, leaving }) {
  const { items, edges, pictures } = trace.pictures;
  const stored = pictures[leaving ? node.exit_picture ?? node.picture : node.picture];
  const row = (numbers) => numbers.map((number) => items[number]);
  return {
    ...stored,
    rows: stored.rows?.map(row),
    lists: stored.lists?.map(([name, numbers]) => [name, row(numbers)]),
    vertices: stored.vertices && row(stored.vertices),
    edges: stored.edges?.map((number) => edges[number]),
  };
}

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

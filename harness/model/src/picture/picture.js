// Draws the JSON of a `Picture`. Its text may be anyone's, so it only ever goes into textContent.
"use strict";

const drawPicture = (() => {
  const MAX_SIDE = 64, MAX_VERTICES = 120, MAX_ENTRIES = 200, COLOURS = 8;
  const RADIUS = 15, EDGE = 72;

  function fill(node, className, children) {
    node.setAttribute("class", className);
    if (Array.isArray(children)) node.append(...children);
    else node.textContent = children;
    return node;
  }
  const box = (className, children = []) => fill(document.createElement("div"), className, children);
  function shape(tag, className, attributes, children = []) {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    return fill(node, className, children);
  }

  const markClass = (mark) => typeof mark === "string" ? `is-${mark}` : `is-colour-${mark.colour % COLOURS}`;
  const cutNote = (what, most, total) =>
    total > most ? [box("picture-note", `The first ${most} of ${total} ${what} are shown.`)] : [];

  function grid({ rows, boxes }) {
    const colCount = rows.reduce((most, row) => Math.max(most, row.length), 0);
    if (colCount === 0) return [box("picture-note", "No squares.")];
    const cols = [...Array(Math.min(colCount, MAX_SIDE)).keys()];
    const board = box("picture-grid", [box(""), ...cols.map((col) => box("picture-index", col))]);
    rows.slice(0, MAX_SIDE).forEach((items, row) => {
      board.append(box("picture-index", row), ...cols.map((col) => {
        if (!items[col]) return box("");
        const { text, mark } = items[col];
        const square = box(`picture-square ${markClass(mark)}`, { wall: "", spent: text || "×" }[mark] ?? text);
        square.classList.toggle("is-long", text.length > 2);
        square.classList.toggle("is-shaded", !boxes && (row + col) % 2 === 1);
        square.classList.toggle("opens-box-left", col > 0 && col % boxes === 0);
        square.classList.toggle("opens-box-top", row > 0 && row % boxes === 0);
        return square;
      }));
    });
    board.style.setProperty("--cols", cols.length);
    board.style.setProperty("--rows", Math.min(MAX_SIDE, rows.length));
    return [board, ...cutNote("rows", MAX_SIDE, rows.length), ...cutNote("columns", MAX_SIDE, colCount)];
  }

  // Starts on a circle, then moves each vertex towards where its distances to the others match
  // those in the graph. A small graph stays on the circle if an edge would pass through a vertex.
  function layOut(count, edges) {
    const all = [...Array(count).keys()];
    const radius = Math.max(0.7 * EDGE, count * EDGE / 7.5);
    const circle = all.map((v) => 2 * Math.PI * v / count).map((a) => [radius * Math.sin(a), -radius * Math.cos(a)]);
    const hops = all.map((u) => all.map((v) => u === v ? 0 : Infinity));
    for (const { from, to } of edges) if (from !== to) hops[from][to] = hops[to][from] = 1;
    for (const k of all) for (const u of all) for (const v of all) {
      hops[u][v] = Math.min(hops[u][v], hops[u][k] + hops[k][v]);
    }
    const apart = Math.max(1, ...hops.flat().filter(Number.isFinite)) * 0.6 + 1;
    const at = circle.map(([x, y], v) => [x + v % 3, y]);
    for (let round = 0; round < 150 && count > 1; round++) for (const u of all) {
      let x = 0, y = 0, total = 0;
      for (const v of all) if (u !== v) {
        const wanted = EDGE * (Number.isFinite(hops[u][v]) ? hops[u][v] : apart), weight = wanted ** -2;
        const dx = at[u][0] - at[v][0], dy = at[u][1] - at[v][1], stretch = wanted / (Math.hypot(dx, dy) || 1);
        x += weight * (at[v][0] + dx * stretch);
        y += weight * (at[v][1] + dy * stretch);
        total += weight;
      }
      at[u] = [x / total, y / total];
    }
    const gap = (u, v) => Math.hypot(at[u][0] - at[v][0], at[u][1] - at[v][1]);
    const crossed = (v) => edges.some(({ from, to }) =>
      v !== from && v !== to && gap(from, v) + gap(v, to) < gap(from, to) + RADIUS / 2);
    return count <= 16 && all.some(crossed) ? circle : at;
  }

  // A trace draws the same graph at every step.
  let laidOut = { key: null };

  function graph({ vertices, edges, directed }) {
    if (vertices.length === 0) return [box("picture-note", "No vertices.")];
    const count = Math.min(vertices.length, MAX_VERTICES);
    const shown = edges.filter(({ from, to }) => from < count && to < count);
    const pairs = new Set(shown.map(({ from, to }) => `${from}-${to}`));
    const key = [count, ...pairs].join();
    if (laidOut.key !== key) laidOut = { key, at: layOut(count, shown) };
    const { at } = laidOut;

    const towards = ([x, y], [toX, toY], length, turn = 0) => {
      const angle = Math.atan2(toY - y, toX - x) + turn;
      return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
    };
    const line = ({ from, to, mark }) => {
      const [a, b] = [at[from], at[to]];
      const bend = directed && pairs.has(`${to}-${from}`) ? 0.15 : 0;
      const via = from === to ? [a[0] + 26, a[1] - 46]
        : [(a[0] + b[0]) / 2 + bend * (b[1] - a[1]), (a[1] + b[1]) / 2 - bend * (b[0] - a[0])];
      const tip = towards(b, via, RADIUS + 1);
      const d = from === to ? `M${a} C${a[0] - 30},${via[1]} ${via} ${tip}` : `M${a} Q${via} ${tip}`;
      const head = `M${towards(tip, via, 9, 0.45)} L${tip} L${towards(tip, via, 9, -0.45)}`;
      return shape("path", `picture-edge ${markClass(mark)}`, { d: directed ? `${d} ${head}` : d });
    };
    const dot = ([x, y], v) => {
      const { text, mark } = vertices[v];
      const colour = typeof mark === "string" ? [] : [shape("text", "picture-colour", { x: x + 20, y: y - 16 }, mark.colour)];
      return shape("g", `picture-vertex ${markClass(mark)}`, {},
        [shape("circle", "", { cx: x, cy: y, r: RADIUS }), shape("text", "", { x, y }, text || v), ...colour]);
    };
    const span = (axis) => {
      const low = Math.min(...at.map((p) => p[axis])) - 40;
      return [low, Math.max(...at.map((p) => p[axis])) + 40 - low];
    };
    const [[left, width], [top, height]] = [span(0), span(1)];
    const plainFirst = shown.toSorted((a, b) => (b.mark === "plain") - (a.mark === "plain"));
    const size = { viewBox: `${left} ${top} ${width} ${height}`, width: `${width / 12}em` };
    const drawing = shape("svg", "picture-graph", size, [...plainFirst.map(line), ...at.map(dot)]);
    return [drawing, ...cutNote("vertices", MAX_VERTICES, vertices.length)];
  }

  function pegs({ pegs }) {
    const sizes = pegs.flat(), largest = Math.max(1, ...sizes);
    const disk = (size) => {
      const node = box(`picture-disk is-colour-${(size - 1) % COLOURS}`, largest > 16 ? "" : size);
      node.style.width = `${22 + 72 * size / largest}%`;
      return node;
    };
    const stand = box("picture-pegs", pegs.map((peg, at) =>
      box("", [box("picture-peg", peg.map(disk)), box("picture-index", at)])));
    stand.style.setProperty("--disks", sizes.length);
    return [stand];
  }

  function lists({ lists }) {
    const entry = ({ text, mark }) => box(`picture-entry ${markClass(mark)}`, text);
    const entries = (items) => items.length === 0 ? [box("picture-note", "empty")]
      : [...items.slice(0, MAX_ENTRIES).map(entry), ...cutNote("entries", MAX_ENTRIES, items.length)];
    return [box("picture-lists", lists.flatMap(([name, items]) =>
      [box("picture-name", name), box("picture-entries", entries(items))]))];
  }

  return (picture) => box("picture", { grid, graph, pegs, lists }[picture.kind](picture));
})();

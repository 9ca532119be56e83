
// The tree as rows that fold. Only the rows in view exist, so its size does not matter.

const outline = (() => {
  const view = byId("outline"), list = byId("rows");
  const ROW = 24, INDENT = 18;
  // A big tree starts folded, and opens only along the way to the current node.
  const startsOpen = nodes.length <= 150;
  const toggled = new Map();
  let rows = [], current, now;

  const holdsCurrent = (node) => isAbove(node, current);
  const isOpen = (node) => holdsCurrent(node) || (toggled.get(node) ?? startsOpen);

  function row(node, at) {
    const line = element("div", `row ${node.kind}`);
    line.classList.toggle("future", node.firstStep > now);
    line.classList.toggle("running", holdsCurrent(node));
    Object.assign(line, { role: "treeitem", ariaLevel: node.depth + 1, ariaSelected: node === current });
    line.dataset.step = node.firstStep;
    line.style.top = `${at * ROW}px`;
    line.style.setProperty("--indent", `${node.depth * INDENT}px`);
    const twisty = hasChildren(node) ? (isOpen(node) ? "▾" : "▸") : "";
    line.append(element("span", "twisty", twisty), element("span", "label", node.label));
    if (node.exit?.gave !== undefined) {
      line.append(element("span", node.lastStep > now ? "value future" : "value", `→ ${node.exit.gave}`));
    }
    const verdict = { solution: "✓ solution", "dead-end": `✗ ${node.reason}`, cut: `✂ ${node.reason}` }[node.kind];
    if (verdict) line.append(element("span", "verdict", verdict));
    if (node === faulty) line.append(element("span", "verdict fault", "◀ first fault"));
    if (node.leaks) line.append(element("span", "verdict leak", node.lastStep > now ? "⚠" : leakWords(node)));
    if (hasChildren(node)) line.ariaExpanded = isOpen(node);
    if (hasChildren(node) && !isOpen(node)) {
      const signs = [node.fruitful && " ✓", node.leaky && " ⚠", isAbove(node, faulty) && " ◀"].filter(Boolean);
      line.append(element("span", "folded", `${node.end - node.id - 1} more${signs.join("")}`));
    }
    return line;
  }

  function paint() {
    const first = Math.floor(view.scrollTop / ROW), count = Math.ceil(view.clientHeight / ROW) + 1;
    list.replaceChildren(...rows.slice(first, first + count).map((node, at) => row(node, first + at)));
  }

  function show(step) {
    [now, current, rows] = [step, steps[step].node, []];
    for (let node = nodes[0]; node; node = nodes[isOpen(node) ? node.id + 1 : node.end]) rows.push(node);
    const top = rows.indexOf(current) * ROW, left = Math.max(0, current.depth * INDENT - view.clientWidth / 5);
    Object.assign(list.style, { height: `${rows.length * ROW}px`, minWidth: `calc(100% + ${left}px)` });
    if (top < view.scrollTop || top + ROW > view.scrollTop + view.clientHeight) {
      view.scrollTop = top - view.clientHeight / 2;
    }
    view.scrollLeft = left;
    paint();
  }

  view.addEventListener("scroll", paint);
  new ResizeObserver(paint).observe(view);
  return {
    show,
    holdsCurrent,
    toggle: (node) => toggled.set(node, !isOpen(node)),
    neighbour: (offset) => rows[rows.indexOf(current) + offset] ?? current,
  };
})();

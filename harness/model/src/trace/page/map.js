
// The whole tree at a glance. It is drawn once; a step only veils the future and traces one path.

const map = (() => {
  const canvas = byId("map"), whole = document.createElement("canvas");
  const MARGIN = 14;
  let width, height, radius, slot, colours;

  // Leaves take a slot each, from left to right, and a call stands over the middle of its own.
  let leaves = 0;
  const slotsBefore = [...nodes.map((node) => hasChildren(node) ? leaves : leaves++), leaves];
  const deepest = nodes.reduce((most, node) => Math.max(most, node.depth), 1);
  const slotX = (slots) => width / 2 + (slots - leaves / 2) * slot;
  const x = (node) => slotX((slotsBefore[node.id] + slotsBefore[node.end]) / 2);
  const y = (node) => MARGIN + node.depth / deepest * (height - 2 * MARGIN);

  function link(pen, node) {
    if (!node.parent) return;
    const middle = (y(node) + y(node.parent)) / 2;
    pen.moveTo(x(node.parent), y(node.parent));
    pen.bezierCurveTo(x(node.parent), middle, x(node), middle, x(node), y(node));
  }

  function links(pen, some, colour, lineWidth) {
    Object.assign(pen, { strokeStyle: colour, lineWidth });
    for (const node of some) {
      pen.beginPath();
      link(pen, node);
      pen.stroke();
    }
  }

  function dot(pen, node, colour, size) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x(node), y(node), size, 0, 2 * Math.PI);
    pen.fill();
  }

  // A triangle, so that a leak is not told by its colour alone.
  function warn(pen, node) {
    const size = radius + 3;
    pen.fillStyle = colours.leak;
    pen.fill(new Path2D(`M${x(node)},${y(node) - 1.3 * size} l${1.2 * size},${2.1 * size} h${-2.4 * size}z`));
  }

  function resize() {
    ({ clientWidth: width, clientHeight: height } = canvas);
    slot = Math.min(60, (width - 2 * MARGIN) / leaves);
    radius = Math.max(1, Math.min(5.5, slot * 0.42, height / deepest * 0.3));
    const resolved = (name) => {
      canvas.style.color = `var(--${name})`;
      return [name, getComputedStyle(canvas).color];
    };
    const names = ["call", "solution", "dead-end", "cut", "action", "leak", "now", "panel", "branch"];
    colours = Object.fromEntries(names.map(resolved));
    for (const layer of [canvas, whole]) {
      Object.assign(layer, { width: width * devicePixelRatio, height: height * devicePixelRatio });
      layer.getContext("2d").scale(devicePixelRatio, devicePixelRatio);
    }
    const pen = whole.getContext("2d");
    links(pen, nodes.filter((node) => !node.fruitful), colours.branch, Math.min(1.2, radius / 2));
    links(pen, nodes.filter((node) => node.fruitful), colours.solution, Math.min(1.8, radius));
    for (const node of nodes) dot(pen, node, colours[node.kind], node.kind === "cut" ? radius * 0.6 : radius);
    for (const node of nodes) if (node.kind === "solution") dot(pen, node, colours.solution, radius + 1.5);
    for (const node of nodes) if (node.leaks) warn(pen, node);
  }

  function show({ node, leaving }) {
    const pen = canvas.getContext("2d"), path = pathFrom(node);
    pen.clearRect(0, 0, width, height);
    pen.drawImage(whole, 0, 0, width, height);
    Object.assign(pen, { globalAlpha: 0.6, fillStyle: colours.panel });
    pen.fillRect(slotX(slotsBefore[leaving ? node.end : node.id]), 0, width, height);
    pen.globalAlpha = 1;
    links(pen, path, colours.now, 2.5);
    dot(pen, node, colours.now, radius + 4);
    for (const call of path) {
      if (call.leaks) warn(pen, call);
      else dot(pen, call, colours[call.kind], radius);
    }
    if (!faulty) return;
    pen.strokeStyle = colours["dead-end"];
    pen.beginPath();
    pen.arc(x(faulty), y(faulty), radius + 7, 0, 2 * Math.PI);
    pen.stroke();
  }

  function nodeAt({ offsetX, offsetY }) {
    const distance = (node) => Math.hypot(x(node) - offsetX, y(node) - offsetY);
    return nodes.reduce((best, node) => distance(node) < distance(best) ? node : best);
  }

  return { resize, show, nodeAt };
})();

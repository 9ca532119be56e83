
// The current step, and every way to change it.

let now = 0, playing = null;

function story({ node, leaving }) {
  const { label, kind, reason, exit } = node;
  const call = node.lastStep === now && exit?.gave !== undefined ? `${label}, which returns ${exit.gave}` : label;
  if (leaving) return [exit === "undone" ? "Undo" : "Leave", call];
  return {
    call: ["Enter", call],
    solution: ["Solution", call],
    "dead-end": ["Dead end", `${call}: ${reason}`],
    cut: ["Cut", `${label}: ${reason}`],
    action: ["Do", label],
  }[kind];
}

function showStack({ node, leaving }) {
  const MOST = 40;
  const calls = pathFrom(leaving || node.kind === "cut" || node.kind === "action" ? node.parent : node);
  const frames = calls.slice(0, MOST).map((call) => {
    const frame = element("li", "", call.label);
    frame.title = call.label;
    frame.dataset.node = call.id;
    return frame;
  });
  if (calls.length > MOST) frames.push(element("li", "folded", `and ${calls.length - MOST} more`));
  byId("stack").replaceChildren(...frames);
  byId("stack").start = calls.length;
}

function go(to) {
  now = Math.max(0, Math.min(steps.length - 1, to));
  const step = steps[now], [heading, detail] = story(step);
  byId("picture").replaceChildren(drawPicture(pictureAt(step)));
  byId("story").className = step.leaving ? "" : step.node.kind;
  byId("story").replaceChildren(element("b", "", heading), " ", detail);
  if (trace.cut_off && now === steps.length - 1) byId("story").append(element("div", "cut-off", "The trace is cut off here."));
  byId("position").textContent = `${now + 1} / ${steps.length}`;
  byId("slider").value = now;
  showStack(step);
  outline.show(now);
  map.show(step);
}

function setPlaying(on) {
  clearInterval(playing);
  playing = null;
  byId("play").textContent = on ? "Pause" : "Play";
  byId("story").ariaLive = on ? "off" : "polite";
  if (!on) return;
  if (now === steps.length - 1) go(0);
  const speed = Number(byId("speed").value), stride = Math.ceil(speed / 60);
  playing = setInterval(() => {
    go(now + stride);
    if (now === steps.length - 1) setPlaying(false);
  }, 1000 * stride / speed);
}

function jump(to) {
  setPlaying(false);
  go(to);
}

function fold(node) {
  const hidesCurrent = outline.holdsCurrent(node);
  outline.toggle(node);
  jump(hidesCurrent ? node.firstStep : now);
}

function jumpToNext(kind) {
  const found = nodes.filter((node) => node.kind === kind);
  if (found.length > 0) jump((found.find((node) => node.firstStep > now) ?? found[0]).firstStep);
}

function stepOut() {
  const unfinished = pathFrom(steps[now].node).find((node) => node.lastStep > now);
  jump(unfinished?.lastStep ?? now);
}

// Each is a key, the button that does the same if there is one, and what they do.
const controls = [
  ["Home", "first", () => jump(0)],
  ["ArrowLeft", "back", () => jump(now - 1)],
  [" ", "play", () => setPlaying(playing === null)],
  ["ArrowRight", "forward", () => jump(now + 1)],
  ["End", "last", () => jump(steps.length - 1)],
  ["s", "next-solution", () => jumpToNext("solution")],
  ["d", "next-dead-end", () => jumpToNext("dead-end")],
  ["ArrowUp", null, () => jump(outline.neighbour(-1).firstStep)],
  ["ArrowDown", null, () => jump(outline.neighbour(1).firstStep)],
  ["f", null, () => fold(steps[now].node)],
  ["o", null, stepOut],
];

function listen() {
  for (const [, id, act] of controls) if (id) byId(id).onclick = act;
  for (const kind of ["solution", "dead-end"]) byId(`next-${kind}`).hidden = !nodes.some((node) => node.kind === kind);
  document.onkeydown = (event) => {
    const control = controls.find(([key]) => key.toLowerCase() === event.key.toLowerCase());
    const choosesSpeed = event.target === byId("speed") && /^(ArrowUp|ArrowDown)$/.test(event.key);
    if (!control || choosesSpeed || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    control[2]();
  };
  document.querySelector("main").onpointerdown = ({ target }) => {
    const node = nodes[target.closest("[data-node]")?.dataset.node];
    if (node && target.matches(".twisty, .folded") && hasChildren(node)) fold(node);
    else if (node) jump(node.firstStep);
  };
  byId("map").onclick = (event) => jump(map.nodeAt(event).firstStep);
  byId("slider").max = steps.length - 1;
  byId("slider").oninput = ({ target }) => jump(Number(target.value));
  byId("speed").onchange = () => setPlaying(playing !== null);
}

document.title = byId("title").textContent = trace.title;
byId("summary").append(...trace.summary.map((line) => element("p", line.startsWith("Cut off") ? "cut-off" : "", line)));
if (steps.length > 0) {
  const redraw = () => {
    map.resize();
    go(now);
  };
  listen();
  // `trace.html#12` opens at step 12.
  now = (parseInt(location.hash.slice(1)) || 1) - 1;
  window.onresize = matchMedia("(prefers-color-scheme: dark)").onchange = redraw;
  redraw();
}

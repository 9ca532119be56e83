
// The current step, and every way to change it.

let now = 0, playing = null, addressing = null;

function story({ node, leaving }) {
  const { label, kind, reason, exit } = node;
  const call = node.lastStep === now && exit?.gave !== undefined ? `${label}, which returns ${exit.gave}` : label;
  if (leaving) return [{ undone: "Undo", kept: "Keep" }[exit] ?? "Leave", call];
  return {
    call: ["Enter", call],
    solution: ["Solution", call],
    "dead-end": ["Dead end", `${call}: ${reason}`],
    cut: ["Cut", `${label}: ${reason}`],
    action: ["Do", label],
  }[kind];
}

function showStory(step) {
  const { node, leaving } = step, [heading, detail] = story(step), ends = node.lastStep === now;
  const notes = [
    ends && node.leaks && element("div", "note leak", leakWords(node)),
    ends && node === faulty && element("div", "note fault", "◀ first fault"),
    trace.cut_off && now === steps.length - 1 && element("div", "note fault", "The trace is cut off here."),
  ];
  byId("story").className = leaving ? "" : node.kind;
  byId("story").replaceChildren(element("b", "", heading), " ", detail, ...notes.filter(Boolean));
}

const results = trace.results.map(([moment, text]) => {
  const entry = element("li", "future", text);
  entry.dataset.step = moments[moment];
  return entry;
});

function showResults() {
  const found = trace.results.findLastIndex(([moment]) => moments[moment] <= now) + 1;
  const tally = `${found} / ${results.length}`;
  if (byId("tally").textContent === tally) return;
  byId("tally").textContent = tally;
  results.forEach((entry, at) => entry.classList.toggle("future", at >= found));
  byId("results").scrollTop = (results[found - 1]?.offsetTop ?? 0) - byId("results").clientHeight / 2;
}

function showStack({ node, leaving }) {
  const MOST = 40;
  const calls = pathFrom(leaving || node.kind === "cut" || node.kind === "action" ? node.parent : node);
  const frames = calls.slice(0, MOST).map((call) => {
    const frame = element("li", "", call.label);
    frame.title = call.label;
    frame.dataset.step = call.firstStep;
    return frame;
  });
  if (calls.length > MOST) frames.push(element("li", "folded", `and ${calls.length - MOST} more`));
  byId("stack").replaceChildren(...frames);
  byId("stack").start = calls.length;
}

// `trace.html#12` is step 12. With no number, the page opens where the first fault ends.
function addressedStep() {
  const number = parseInt(location.hash.slice(1));
  return Number.isNaN(number) ? faulty?.lastStep ?? 0 : number - 1;
}

function writeAddress() {
  addressing = null;
  if (addressedStep() !== now) history.replaceState(null, "", `#${now + 1}`);
}

function go(to) {
  now = Math.max(0, Math.min(steps.length - 1, to));
  const step = steps[now];
  byId("picture").replaceChildren(drawPicture(pictureAt(step)));
  byId("position").textContent = `${now + 1} / ${steps.length}`;
  byId("slider").value = now;
  showStory(step);
  showStack(step);
  showResults();
  outline.show(now);
  map.show(step);
  // Browsers refuse an address that changes many times a second.
  addressing ??= setTimeout(writeAddress, 350);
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
  ["b", "fault", () => jump(faulty?.lastStep ?? now)],
  ["ArrowUp", null, () => jump(outline.neighbour(-1).firstStep)],
  ["ArrowDown", null, () => jump(outline.neighbour(1).firstStep)],
  ["f", null, () => fold(steps[now].node)],
  ["o", null, stepOut],
];

// The keys that a control with the focus needs for itself.
const ownKeys = { BUTTON: /^ $/, SELECT: /^( |ArrowUp|ArrowDown|Home|End)$/, INPUT: /^Arrow/ };

function listen() {
  for (const [, id, act] of controls) if (id) byId(id).onclick = act;
  for (const kind of ["solution", "dead-end"]) byId(`next-${kind}`).hidden = !nodes.some((node) => node.kind === kind);
  document.onkeydown = (event) => {
    const control = controls.find(([key]) => key.toLowerCase() === event.key.toLowerCase());
    const isTaken = ownKeys[event.target.tagName]?.test(event.key);
    if (!control || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    control[2]();
  };
  // Playback would replace a row before the click on it ends, or scroll it from under a finger.
  document.onpointerdown = ({ target }) => {
    if (target.closest("[data-step]")) setPlaying(false);
  };
  document.onclick = ({ target }) => {
    const to = Number(target.closest("[data-step]")?.dataset.step), node = steps[to]?.node;
    if (node && target.matches(".twisty, .folded") && hasChildren(node)) fold(node);
    else if (node) jump(to);
  };
  window.onhashchange = () => jump(addressedStep());
  byId("map").onclick = (event) => jump(map.nodeAt(event).firstStep);
  byId("slider").max = steps.length - 1;
  byId("slider").oninput = ({ target }) => jump(Number(target.value));
  byId("speed").onchange = () => setPlaying(playing !== null);
}

document.title = byId("title").textContent = trace.title;
byId("summary").append(...trace.summary.map((line) => element("p", line.startsWith("Cut off") ? "note fault" : "", line)));
byId("results").append(...results);
byId("found").hidden = results.length === 0;
if (faulty) {
  byId("fault").append(element("b", "", "First fault"), " in ", element("code", "", faulty.label), element("div", "", trace.fault[1]));
  byId("fault").hidden = byId("fault-key").hidden = false;
}
if (steps.length > 0) {
  const redraw = () => {
    map.resize();
    map.show(steps[now]);
  };
  listen();
  map.resize();
  go(addressedStep());
  new ResizeObserver(redraw).observe(byId("map"));
  matchMedia("(prefers-color-scheme: dark)").onchange = redraw;
}

// Uses the page as a reader would, and sends a list of what was seen to the frame's owner.

const find = (selector) => document.querySelector(selector);
const texts = (selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent);
const touch = (target, type) => target.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "touch" }));

function press(key) {
  const target = document.activeElement;
  const isLeftAlone = target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  // A browser does this only for a real key.
  if (isLeftAlone && key === " " && target.matches("button")) target.click();
}

const verbs = {
  wait: () => new Promise((done) => setTimeout(done, 700)),
  click: (selector) => touch(find(selector), "pointerdown") && find(selector).click(),
  swipe: (selector) => touch(find(selector), "pointerdown") && touch(document.body, "pointercancel"),
  focus: (selector) => find(selector).focus(),
  visit: (hash) => new Promise((done) => { addEventListener("hashchange", done); setTimeout(done, 700); location.hash = hash; }),
  back: () => new Promise((done) => { addEventListener("hashchange", done); history.back(); }),
};

function look() {
  const { clientWidth, clientHeight, scrollWidth, scrollHeight, firstChild } = find(".picture");
  return {
    story: byId("story").textContent,
    stack: texts("#stack li"),
    rows: texts(".row .label"),
    verdicts: texts(".row .verdict"),
    selected: texts('.row[aria-selected="true"] .label')[0],
    picture: byId("picture").textContent,
    results: texts("#results li:not(.future)"),
    playing: byId("play").textContent === "Pause",
    step: Number(byId("slider").value) + 1,
    hash: location.hash,
    width: firstChild.getBoundingClientRect().width,
    fits: scrollWidth <= clientWidth && scrollHeight <= clientHeight && document.body.scrollWidth <= innerWidth,
  };
}

// An action is a verb with its object, or a key.
async function use(actions) {
  const views = [];
  for (const action of actions) {
    const [verb, ...object] = action.split(" ");
    await (verbs[verb] ? verbs[verb](object.join(" ")) : press(action));
    views.push(look());
  }
  const fault = byId("fault").innerText;
  parent.postMessage(JSON.stringify({ title: document.title, summary: texts("#summary p"), fault, views }), "*");
}

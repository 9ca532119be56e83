// Uses the page as a reader would, and replaces it with a list of what was seen.

const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
const point = (target) => target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
const texts = (selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent);
const look = () => ({
  story: byId("story").textContent,
  stack: texts("#stack li"),
  rows: texts(".row .label"),
  selected: texts('.row[aria-selected="true"] .label')[0],
  picture: byId("picture").textContent,
});

async function use(actions) {
  const views = [];
  for (const action of actions) {
    if (action === "wait") await new Promise((done) => setTimeout(done, 700));
    else if (action.startsWith("#")) document.querySelector(action).click();
    else if (action.startsWith(".")) point(document.querySelector(action));
    else press(action);
    views.push(look());
  }
  const report = JSON.stringify({ title: document.title, summary: texts("#summary p"), views });
  // A script element is the one place from which `--dump-dom` prints text without escaping it.
  const holder = Object.assign(element("script", "", `REPORT${report}`), { type: "text/plain" });
  document.documentElement.replaceChildren(holder);
}

// Fills the class report. Learners' text only ever goes through `element`, as text nodes.
{
  // Integers of 64 bits keep their digits.
  const exact = (_, value, context) =>
    typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER && context
      ? JSON.rawJSON(context.source)
      : value;
  const find = (selector) => document.querySelector(selector);
  const [report, { mistakes, marks }] = JSON.parse(find("#data").textContent, exact);

  const element = (tag, className, ...children) => {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  };
  const row = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  const fraction = (mark, most) => `${mark ?? "?"}/${most}`;
  const sentence = (notice) => `${notice.file} ${notice.problem}`;

  const shade = (tasks, mark) => {
    if (mark === null) return "undecided";
    const tried = tasks.filter((task) => !["missing", "skipped"].includes(task.verdict));
    const passes = tried.filter((task) => task.verdict === "pass").length;
    if (tried.length === 0) return "absent";
    return passes === tried.length ? "full" : passes > 0 ? "partial" : "zero";
  };

  const evidence = (task) => {
    const tier = task.tier === "scale" ? " (scale)" : "";
    const score = fraction(task.score, task.max_score);
    const colour = task.verdict === "grader-error" ? "undecided" : shade([task], task.score);
    const parts = [element("h3", colour, `${task.name}${tier}: ${task.verdict}, ${score}`)];
    const failure = task.failure;
    if (!failure) return parts;
    const add = (title, text) => text && parts.push(element("h4", "", title), element("pre", "", text));
    if (failure.picture) parts.push(drawPicture(failure.picture));
    add("Input", failure.input !== null && JSON.stringify(failure.input));
    add("Answer", failure.answered && JSON.stringify(failure.got));
    add("Reason", failure.reason);
    add("Likely mistake", failure.diagnosis);
    add("Printed", failure.printed);
    add("Test", failure.test);
    return parts;
  };

  const show = (learner, exercise) => {
    const file = learner.files?.[exercise.name];
    find("#evidence div").replaceChildren(
      element("h2", "", `${learner.name}: ${exercise.name}`),
      element("p", "", file ? `Graded: ${file}` : ""),
      ...exercise.tasks.flatMap(evidence),
    );
    find("#evidence").showModal();
  };

  const scores = (learner, index) => {
    const cells = learner.exercises.map((exercise, column) => {
      const mark = marks[index].exercises[column];
      const most = exercise.tasks.reduce((sum, task) => sum + task.max_score, 0);
      const button = element("button", shade(exercise.tasks, mark), fraction(mark, most));
      button.title = exercise.tasks.map((task) => `${task.name} (${task.tier}): ${task.verdict}`).join("\n");
      button.onclick = () => show(learner, exercise);
      return button;
    });
    const line = row("td", [fraction(marks[index].total, learner.max_score), ...cells]);
    line.prepend(element("th", "", learner.name));
    return line;
  };

  const fill = (section, list, items) => {
    find(section).hidden = items.length === 0;
    items.forEach((item) => find(`${section} ${list}`).append(item));
  };
  const learners = (count) => `${count} ${count === 1 ? "learner" : "learners"}`;

  const exercises = report.submissions[0]?.exercises.map((exercise) => exercise.name) ?? [];
  const titles = ["", "Total", ...exercises].map((title) => element("span", "", title));
  const lines = report.submissions.map(scores);
  find("#matrix").classList.toggle("wide", exercises.length > 8);
  find("#matrix").append(element("thead", "", row("th", titles)), element("tbody", "", ...lines));
  find("#run").append(`${learners(lines.length)}. Seed: ${report.seed}. Confinement: ${report.run.confinement}.`);
  find("#find").oninput = ({ target }) =>
    report.submissions.forEach(({ name }, index) => {
      lines[index].hidden = !name.toLowerCase().includes(target.value.toLowerCase());
    });

  fill("#mistakes", "table", mistakes.map((one) => row("td", [learners(one.learners), one.exercise, one.what])));
  const notices = [report, ...report.submissions].flatMap((holder) => holder.notices ?? []);
  fill("#notices", "ul", notices.map((notice) => element("li", "", sentence(notice))));
}

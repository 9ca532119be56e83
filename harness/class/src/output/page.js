// Fills the class report. Learners' text only ever goes through `element`, as text nodes.
{
  // Integers of 64 bits keep their digits.
  const exact = (_, value, context) =>
    typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER && context
      ? JSON.rawJSON(context.source)
      : value;
  const find = (selector) => document.querySelector(selector);
  const [report, facts] = JSON.parse(find("#data").textContent, exact);

  const element = (tag, className, ...children) => {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children);
    return made;
  };
  const row = (tag, cells) => element("tr", "", ...cells.map((cell) => element(tag, "", cell)));
  const fraction = (mark, most) => `${mark ?? "?"}/${most}`;
  const sentence = (notice) => `${notice.file} ${notice.problem}`;

  const markOf = (tasks) => {
    const sum = (key) => tasks.reduce((total, task) => total + task[key], 0);
    return fraction(tasks.some((task) => task.score === null) ? null : sum("score"), sum("max_score"));
  };

  // Only lost points look like a failure, so a missed bonus is grey.
  const shade = (tasks) => {
    if (tasks.some((task) => task.score === null)) return "undecided";
    const passes = tasks.filter((task) => task.verdict === "pass").length;
    if (passes > 0) return passes === tasks.length ? "full" : "partial";
    return tasks.every((task) => task.verdict === "missing" || task.tier === "scale") ? "absent" : "zero";
  };

  const titleOf = (task) => (task.tier === "scale" ? `${task.name} (scale)` : task.name);
  const outcome = (task) => {
    const points = fraction(task.score, task.max_score);
    if (task.score === null) return task.verdict === "skipped" ? "no mark yet" : `${task.verdict}, no mark yet`;
    return `${task.verdict}, ${task.tier === "scale" ? "bonus " : ""}${points}`;
  };

  const evidence = (task, replay) => {
    const parts = [element("h3", shade([task]), `${titleOf(task)}: ${outcome(task)}`)];
    const add = (title, text) => text && parts.push(element("h4", "", title), element("pre", "", text));
    add("Note", task.notes?.join("\n"));
    const failure = task.failure;
    if (!failure) return parts;
    if (failure.picture) parts.push(drawPicture(failure.picture));
    add("Input", failure.input !== null && JSON.stringify(failure.input));
    add("Answer", failure.answered && JSON.stringify(failure.got));
    add("Reason", failure.reason);
    const cause = failure.cause;
    if (cause) {
      const title = `${cause.proved ? "Proved cause" : "Seen"}, at ${cause.file}:${cause.line}`;
      add(title, `${cause.code}\n\n${cause.fact}`.trim());
    }
    add("Likely mistake", failure.diagnosis);
    add("Compiler's warnings", failure.warnings?.join("\n"));
    add("Printed", failure.printed);
    add("Test", failure.test);
    add("Replay", replay);
    return parts;
  };

  const show = (learner, exercise, replays) => {
    const [file, seed] = [learner.files?.[exercise.name], learner.seeds?.[exercise.name]];
    const remark = uncounted.includes(exercise.name) ? " (not counted)" : "";
    find("#evidence div").replaceChildren(
      element("h2", "", `${learner.name}: ${exercise.name}${remark}`),
      element("p", "", file ? `Graded: ${file}, with seed ${seed}` : ""),
      ...exercise.tasks.flatMap((task) => evidence(task, replays[`${exercise.name} ${titleOf(task)}`])),
    );
    find("#evidence").showModal();
  };

  const uncounted = report.run.uncounted ?? [];
  const hasBonus = report.submissions.some((learner) => learner.max_bonus > 0);
  const totals = (total, bonus) => (hasBonus ? [total, bonus] : [total]).map((text) => element("span", "total", text));

  const scores = (learner, index) => {
    const cell = (exercise, kind) => {
      if (!exercise) return "";
      const required = exercise.tasks.filter((task) => task.tier === "correct");
      const button = element("button", `${shade(required)} ${kind}`, markOf(required));
      button.title = exercise.tasks.map((task) => `${titleOf(task)}: ${outcome(task)}`).join("\n");
      button.onclick = () => show(learner, exercise, facts.replays[index]);
      return button;
    };
    const line = row("td", [
      ...totals(fraction(learner.score, learner.max_score), fraction(learner.bonus, learner.max_bonus)),
      ...learner.exercises.map((exercise) => cell(exercise, "")),
      ...uncounted.map((name) => cell(learner.uncounted?.find((one) => one.name === name), "uncounted")),
    ]);
    line.prepend(element("th", "", learner.name));
    return line;
  };

  const fill = (section, list, items) => {
    find(section).hidden = items.length === 0;
    items.forEach((item) => find(`${section} ${list}`).append(item));
  };
  const learners = (count) => `${count} ${count === 1 ? "learner" : "learners"}`;

  const exercises = [
    ...facts.exercises.map((name) => element("span", "exercise", name)),
    ...uncounted.map((name) => element("span", "exercise uncounted", `${name} (not counted)`)),
  ];
  const titles = ["", ...totals("Total", "Bonus"), ...exercises];
  const lines = report.submissions.map(scores);
  find("#matrix").classList.toggle("wide", exercises.length > 8);
  find("#matrix").append(element("thead", "", row("th", titles)), element("tbody", "", ...lines));
  const run = [learners(lines.length), facts.seeds, `Confinement: ${report.run.confinement}`, report.run.tools.join(", ")];
  find("#run").append(`${run.filter(Boolean).join(". ")}.`);
  find("#counting").append(facts.counting ?? "");
  find("#find").oninput = ({ target }) =>
    report.submissions.forEach(({ name }, index) => {
      lines[index].hidden = !name.toLowerCase().includes(target.value.toLowerCase());
    });

  const hasNoTotals = lines.length > 0 && facts.exercises.length === 0;
  const undecided = [...(hasNoTotals ? [facts.counting] : []), ...facts.undecided];
  find("#attention h2").append(facts.attention);
  fill("#attention", "ul", undecided.map((why) => element("li", "", why)));
  fill("#mistakes", "table", facts.mistakes.map((one) => row("td", [learners(one.learners), one.exercise, one.what])));
  const notices = [report, ...report.submissions].flatMap((holder) => holder.notices ?? []);
  fill("#notices", "ul", notices.map((notice) => element("li", "", sentence(notice))));
}

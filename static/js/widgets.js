// Small behaviours: dialogs, the menu, steppers, budgets, local times, copying and printing.

function onClick(selector, act) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) act(element, event);
  });
}

document.addEventListener("htmx:afterSwap", ({ detail: { target } }) => {
  if (target.id !== "dialog-content") return;
  const dialog = target.closest("dialog");
  dialog.querySelector(".alerts").replaceChildren();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
});

onClick("[data-opens]", (link, event) => {
  event.preventDefault();
  document.getElementById(link.dataset.opens).showModal();
});

onClick("[data-roll]", (button) => {
  const dialog = document.getElementById("rolled-in-text");
  const form = dialog.querySelector("[hx-post]");
  dialog.querySelector("h2").textContent = button.textContent;
  form.elements.expression.value = button.value;
  form.elements.kind.value = button.dataset.roll;
  for (const said of dialog.querySelectorAll(".answer, .alerts")) said.replaceChildren();
  dialog.showModal();
  form.requestSubmit();
});

onClick("[data-tick-all]", (box) => {
  for (const each of box.closest("table").querySelectorAll("tbody [type=checkbox]")) each.checked = box.checked;
});

document.addEventListener("pointerdown", ({ target, clientX, clientY }) => {
  const menu = document.getElementById("menu");
  if (menu && !menu.contains(target)) menu.open = false;
  if (target.matches("dialog")) {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) target.close();
  }
});

onClick("[data-print]", () => print());

onClick("[data-copy]", (button) => {
  document.getElementById(button.dataset.copy).select();
  // The newer clipboard API is missing on the plain HTTP of a LAN.
  if (document.execCommand("copy")) button.querySelector("span").textContent = "Copied";
});

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("input[type=number]")) target.select();
});

// `data-costs` lists the only amounts allowed, each with its cost: "0:0 2:2".
function costsOf(input) {
  const pairs = input.dataset.costs.trim().split(" ");
  return new Map(pairs.map((pair) => pair.split(":").map(Number)));
}

function stepped(input, step) {
  const value = Number(input.value);
  if (!input.dataset.costs) return Math.min(input.max, Math.max(input.min, value + step));
  const beyond = [...costsOf(input).keys()].filter((amount) => (amount - value) * step > 0);
  return beyond.length ? step * Math.min(...beyond.map((amount) => amount * step)) : value;
}

onClick("[data-step]", (button) => {
  const input = button.parentElement.querySelector("input");
  input.value = stepped(input, Number(button.dataset.step));
  for (const name of ["input", "change"]) input.dispatchEvent(new Event(name, { bubbles: true }));
});

function showBudget(form) {
  const inputs = [...form.querySelectorAll("[data-costs]")];
  const costOf = (input, amount) => costsOf(input).get(Number(amount)) ?? 0;
  const left = inputs.reduce((rest, input) => rest - costOf(input, input.value), form.dataset.budget);
  form.querySelector("output").value = left;
  for (const input of inputs) {
    for (const button of input.parentElement.querySelectorAll("[data-step]")) {
      const next = stepped(input, Number(button.dataset.step));
      const extra = costOf(input, next) - costOf(input, input.value);
      button.disabled = next === Number(input.value) || (extra > Math.max(left, 0) && !form.elements.override?.checked);
    }
  }
}

document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.budget) showBudget(target.form);
  target.form?.querySelector("[data-until-typing]")?.replaceChildren();
});

function showLocalTime(time) {
  const moment = new Date(time.dateTime);
  const isToday = moment.toDateString() === new Date().toDateString();
  const style = isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" };
  time.textContent = moment.toLocaleString([], style);
  time.title = moment.toLocaleString();
}

function prepare(root) {
  root.querySelectorAll("time[datetime]").forEach(showLocalTime);
  root.querySelectorAll("[data-budget]").forEach(showBudget);
}

document.addEventListener("htmx:load", ({ target }) => prepare(target));
prepare(document);

// A table of rows always ends in a blank one, which is the pattern for more.
onClick("[data-add-row]", (button) => {
  const last = button.previousElementSibling;
  const row = last.cloneNode(true);
  for (const cell of row.querySelectorAll("input, select")) cell.value = "";
  last.after(row);
  row.querySelector("input, select").focus();
});

onClick("[data-clear-row]", (button) => {
  for (const cell of button.closest(".cells").querySelectorAll("input, select")) cell.value = "";
  button.form.dataset.unsaved = "";
});

onClick("[data-raise-row]", (button) => {
  const row = button.closest(".cells");
  if (row.previousElementSibling?.matches(".cells")) row.previousElementSibling.before(row);
  button.focus();
  row.querySelector("input").dispatchEvent(new Event("input", { bubbles: true }));
});

onClick("[data-line]", (button) => {
  const editor = button.form.querySelector("textarea");
  const lines = editor.value.split("\n");
  const above = lines.slice(0, button.dataset.line - 1);
  const start = above.reduce((length, line) => length + line.length + 1, 0);
  editor.focus();
  editor.setSelectionRange(start, start + (lines[above.length]?.length ?? 0));
  editor.scrollTop = (above.length - 4) * parseFloat(getComputedStyle(editor).lineHeight);
});

document.addEventListener("reset", ({ target }) => target.querySelector(".picker .choices")?.replaceChildren());

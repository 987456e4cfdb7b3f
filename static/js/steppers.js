// Numbers with − and + buttons, and the budget that they spend.

import { onClick } from "./common.js";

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
});

const showBudgets = (root) => root.querySelectorAll("[data-budget]").forEach(showBudget);
document.addEventListener("htmx:load", ({ target }) => showBudgets(target));
showBudgets(document);

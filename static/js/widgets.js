// Small behaviours: dialogs, the menu, ticking, local times, copying and printing.

import "./steppers.js";
import { onClick } from "./common.js";

document.addEventListener("htmx:afterSwap", ({ detail: { target } }) => {
  if (target.id !== "dialog-content") return;
  const dialog = target.closest("dialog");
  dialog.querySelector(".alerts").replaceChildren();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
});

document.addEventListener("muster:finished", ({ target }) => target.closest("dialog")?.close());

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

// A box at the head of a table, or a button that ticks all of a group or none.
onClick("[data-tick-all]", (control) => {
  const boxes = [...control.closest("table, fieldset").querySelectorAll("[type=checkbox]")];
  const isTicked = control.checked ?? !boxes.some((box) => box.checked);
  for (const box of boxes) box.checked = isTicked;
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

function showLocalTime(time) {
  const moment = new Date(time.dateTime);
  const isToday = moment.toDateString() === new Date().toDateString();
  const style = isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" };
  time.textContent = moment.toLocaleString([], style);
  time.title = moment.toLocaleString();
}

const showLocalTimes = (root) => root.querySelectorAll("time[datetime]").forEach(showLocalTime);
document.addEventListener("htmx:load", ({ target }) => showLocalTimes(target));
showLocalTimes(document);

document.addEventListener("input", ({ target }) => target.form?.querySelector("[data-until-typing]")?.replaceChildren());
document.addEventListener("reset", ({ target }) => target.querySelector(".picker .choices")?.replaceChildren());

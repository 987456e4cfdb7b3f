// Ctrl-K: jump to an entry, or to any page of the menu.

import { onClick } from "./common.js";

const MOST_PAGES = 3;

const dialog = document.getElementById("jump");
const input = dialog.querySelector("input");
const [pages, results] = ["jump-pages", "jump-results"].map((id) => document.getElementById(id));
const links = () => [...dialog.querySelectorAll("a")];
const wordsOf = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

let answered = null;
let isWaitingToGo = false;

function open() {
  if (!dialog.open) dialog.showModal();
  input.select();
  htmx.trigger(input, "muster:opened");
}

// The menu already lists just the pages that this viewer may open.
function listPages() {
  const typed = wordsOf(input.value);
  const isMatch = (link) => typed.every((start) => wordsOf(link.textContent).some((word) => word.startsWith(start)));
  const menu = [...document.querySelectorAll(".top nav a")];
  const found = new Map(menu.filter((link) => typed.length && isMatch(link)).map((link) => [link.href, link]));
  const rows = [...found.values()].slice(0, MOST_PAGES).map((link) => {
    const row = document.createElement("li");
    const copy = row.appendChild(link.cloneNode(true));
    copy.removeAttribute("class");
    return row;
  });
  pages.replaceChildren(...rows);
}

function goToFirst() {
  isWaitingToGo = !pages.children.length && answered !== input.value;
  if (!isWaitingToGo) links()[0]?.click();
}

document.addEventListener("keydown", (event) => {
  if (event.key.toLowerCase() !== "k" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  open();
});

onClick("[data-opens=jump]", open);

input.addEventListener("input", () => {
  isWaitingToGo = false;
  listPages();
});

input.form.addEventListener("submit", (event) => {
  event.preventDefault();
  goToFirst();
});

results.addEventListener("htmx:afterSwap", ({ detail }) => {
  answered = detail.requestConfig.parameters.q;
  if (isWaitingToGo && dialog.open) goToFirst();
});

// The first link is chosen while the focus is in the box, so the first step down is to the second.
dialog.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    const stops = [input, ...links().slice(1)];
    stops.at((Math.max(0, stops.indexOf(document.activeElement)) + step) % stops.length).focus();
  } else if (event.key === "Escape") {
    dialog.close();
  } else if (event.target.matches("a") && (event.key.length === 1 || event.key === "Backspace")) {
    input.focus();
  }
});

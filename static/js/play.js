// On every page: calls a player's attention to a new cue, or a new line of the table's log.

import { onClick, showInTicker } from "./common.js";

const TITLE_MARK = "● ";
let known = new Set();

function noticeCues() {
  const cues = [...document.querySelectorAll(".cue")].map((cue) => cue.id || cue.textContent);
  const isNews = cues.some((cue) => !known.has(cue));
  known = new Set(cues);
  document.title = (cues.length ? TITLE_MARK : "") + document.title.replace(TITLE_MARK, "");
  // Browsers refuse, and complain, until the page has been touched.
  if (isNews && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
}

for (const name of ["htmx:load", "htmx:afterSwap"]) document.addEventListener(name, noticeCues);

// On a phone the table's log lies below the fold, so its news is shown as on any other page.
document.addEventListener("muster:line", ({ target: line }) => {
  if (!line.closest(".players-table") || "mine" in line.dataset || line.getBoundingClientRect().top < innerHeight) return;
  const copy = line.cloneNode(true);
  showInTicker(copy);
  htmx.trigger(copy, "htmx:load");
});

// The table has the fight already, so there its cue only scrolls.
onClick(".cue", (cue, event) => {
  const fight = document.querySelector(`.players-table .board:has(a[href="${cue.getAttribute("href")}"])`);
  if (!fight) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  fight.scrollIntoView();
});

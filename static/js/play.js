// On every page: calls a player's attention to a new cue, and tends the dialogs of play.

const TITLE_MARK = "● ";
const TICKER_MS = 6_000;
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
  copy.removeAttribute("id");
  document.getElementById("ticker").replaceChildren(copy);
  htmx.trigger(copy, "htmx:load");
  setTimeout(() => copy.remove(), TICKER_MS);
});

// The table has the fight already, so there its cue only scrolls.
document.addEventListener("click", (event) => {
  const url = event.target.closest(".cue")?.getAttribute("href");
  const fight = url && document.querySelector(`.players-table .board:has(a[href="${url}"])`);
  if (!fight) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  fight.scrollIntoView();
});

document.addEventListener("muster:finished", ({ target }) => target.closest("dialog")?.close());

document.addEventListener("click", ({ target }) => {
  const group = target.closest("[data-tick-all]")?.closest("fieldset");
  const boxes = [...(group?.querySelectorAll("[type=checkbox]") ?? [])];
  const isAnyTicked = boxes.some((box) => box.checked);
  for (const box of boxes) box.checked = !isAnyTicked;
});

// Dragging a fight's order. Each row's arrow buttons do the same by touch or keyboard.

let dragged = null;

function rowUnder({ target }) {
  const row = target.closest?.("[data-combatant]");
  return row && row !== dragged && row.parentElement === dragged?.parentElement ? row : null;
}

document.addEventListener("dragstart", ({ target, dataTransfer }) => {
  dragged = target.closest?.("[data-combatant]");
  if (dragged) dataTransfer.effectAllowed = "move";
});

document.addEventListener("dragover", (event) => {
  document.querySelector(".turn-order .drop-here")?.classList.remove("drop-here");
  const row = rowUnder(event);
  if (!row) return;
  event.preventDefault();
  row.classList.add("drop-here");
});

document.addEventListener("drop", (event) => {
  const row = rowUnder(event);
  if (!row) return;
  event.preventDefault();
  const button = dragged.querySelector("[data-drop]");
  button.value = row.dataset.combatant;
  button.click();
});

document.addEventListener("dragend", () => {
  document.querySelector(".turn-order .drop-here")?.classList.remove("drop-here");
  dragged = null;
});

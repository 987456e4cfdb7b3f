// The editors of house rules: tables of rows, and the way from a mistake to its line of YAML.

import { onClick } from "./common.js";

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

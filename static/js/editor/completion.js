// Offers the names of entries after `[[`.

import { areaOf, insert, onEditor, urls } from "./shared.js";

const PAUSE_MS = 100;
const OPEN_LINK = /\[\[([^[\]|\n]{0,80})$/;

let timer;

const listOf = (editor) => editor.querySelector(".names");
const typedName = (area) => area.value.slice(Math.max(0, area.selectionEnd - 82), area.selectionEnd).match(OPEN_LINK)?.[1];

function close(editor) {
  clearTimeout(timer);
  listOf(editor).hidden = true;
  areaOf(editor).removeAttribute("aria-activedescendant");
}

function choose(editor, option) {
  for (const each of listOf(editor).children) each.setAttribute("aria-selected", each === option);
  areaOf(editor).setAttribute("aria-activedescendant", option.id);
  option.scrollIntoView({ block: "nearest" });
}

// A text area does not say where its caret is, so this measures a copy of the text before it.
function placeUnderCaret(list, area) {
  const copy = Object.assign(document.createElement("div"), { className: "text-copy", textContent: area.value.slice(0, area.selectionEnd) });
  const caret = copy.appendChild(Object.assign(document.createElement("span"), { textContent: "\u200b" }));
  copy.style.width = `${area.clientWidth}px`;
  area.after(copy);
  list.style.top = `${area.offsetTop + caret.offsetTop + caret.offsetHeight + 4 - area.scrollTop}px`;
  list.style.left = `${Math.max(0, Math.min(caret.offsetLeft, area.offsetWidth - list.offsetWidth))}px`;
  copy.remove();
}

async function offer(editor, name) {
  const [area, list] = [areaOf(editor), listOf(editor)];
  const response = await fetch(`${urls.names}?${new URLSearchParams({ q: name })}`).catch(() => null);
  const options = response?.ok && !response.redirected ? await response.text() : "";
  if (typedName(area) !== name || document.activeElement !== area) return;
  list.innerHTML = options;
  if (!list.children.length) return close(editor);
  list.hidden = false;
  placeUnderCaret(list, area);
  choose(editor, list.firstElementChild);
}

function complete(editor, option) {
  const area = areaOf(editor);
  const [name, end] = [typedName(area), area.selectionEnd];
  close(editor);
  if (name === undefined) return;
  const rest = area.value.slice(end).match(/^[^[\]|\n]{0,80}(\]\]|\|)/);
  area.setSelectionRange(end - name.length, end + (rest?.[0].length ?? 0));
  insert(area, option.dataset.name + (rest?.[1] ?? "]]"));
}

onEditor("input", (editor) => {
  const name = typedName(areaOf(editor));
  if (name === undefined) return close(editor);
  clearTimeout(timer);
  timer = setTimeout(offer, PAUSE_MS, editor, name);
});

onEditor("keydown", (editor, event) => {
  const list = listOf(editor);
  if (list.hidden || event.isComposing || event.ctrlKey || event.metaKey) return;
  const options = [...list.children];
  const chosen = list.querySelector("[aria-selected=true]");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) choose(editor, options.at((options.indexOf(chosen) + step) % options.length));
  else if (["Enter", "Tab"].includes(event.key)) complete(editor, chosen);
  else if (event.key === "Escape") close(editor);
  else return;
  event.preventDefault();
});

onEditor("click", (editor, { target }) => {
  const option = target.closest("[role=option]");
  if (option) complete(editor, option);
  else if (target.matches("textarea")) close(editor);
});

onEditor("focusout", close);

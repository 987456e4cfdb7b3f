// The Markdown editor of `components/editor.html`: its commands, its preview and its pictures.

import { showAlert } from "../common.js";
import "./completion.js";
import { discardDraft } from "./drafts.js";
import { areaOf, insert, onEditor, post, say } from "./shared.js";

const TABLE = "| Roll | Result |\n|---|---|\n| 1 |  |\n| 2 |  |\n";
const SHORTCUTS = { b: "bold", i: "italic", s: "save", Enter: "save" };

const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
const lineStart = (area) => area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;

function wrap(area, before, after = before) {
  const [, lead, words, trail] = selected(area).match(/^(\s*)(.*?)(\s*)$/s);
  const start = area.selectionStart + lead.length + before.length;
  insert(area, lead + before + words + after + trail);
  area.setSelectionRange(start, start + words.length);
}

function prefixLines(area, prefix, heading = "") {
  const end = area.value.indexOf("\n", area.selectionEnd);
  area.setSelectionRange(lineStart(area), end < 0 ? area.value.length : end);
  const lines = selected(area).split("\n");
  const isPrefixed = !heading && lines.every((line) => line.startsWith(prefix));
  insert(area, heading + lines.map((line) => (isPrefixed ? line.slice(prefix.length) : prefix + line)).join("\n"));
}

function insertBlock(area, text) {
  const above = area.value.slice(0, area.selectionStart);
  const blankLines = above ? Math.max(0, 2 - above.match(/\n{0,2}$/)[0].length) : 0;
  insert(area, "\n".repeat(blankLines) + text);
}

async function addPictures(editor, files) {
  if (!editor.querySelector("[data-command=picture]")) return showAlert("This text cannot hold pictures.");
  for (const picture of files) {
    say(editor, "Uploading…");
    try {
      const { address } = await (await post(editor, "pictures", { picture })).json();
      const words = picture.name.replace(/\.\w+$/, "").replace(/[[\]\\\n]/g, " ");
      showPreview(editor, false);
      insertBlock(areaOf(editor), `![${words}](${address})\n`);
    } catch (error) {
      showAlert(`${picture.name}: ${error.message}`);
    }
    say(editor, "");
  }
}

function choosePictures(editor) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", accept: "image/png, image/jpeg, image/webp, image/gif", multiple: true });
  chooser.addEventListener("change", () => addPictures(editor, [...chooser.files]));
  chooser.click();
}

function showPreview(editor, isShown) {
  const button = editor.querySelector("[data-command=preview]");
  button.setAttribute("aria-pressed", isShown);
  editor.toggleAttribute("data-keep", isShown);
  if (isShown) button.focus();
  areaOf(editor).hidden = isShown;
  editor.querySelector(".prose").hidden = !isShown;
}

async function togglePreview(editor) {
  const area = areaOf(editor);
  if (area.hidden) {
    showPreview(editor, false);
    return area.focus();
  }
  try {
    const response = await post(editor, "preview", { text: area.value, entry: editor.dataset.entry });
    editor.querySelector(".prose").innerHTML = await response.text();
    showPreview(editor, true);
  } catch (error) {
    showAlert(error.message);
  }
}

const TYPING = {
  bold: (area) => wrap(area, "**"),
  italic: (area) => wrap(area, "*"),
  heading: (area) => prefixLines(area, "# "),
  list: (area) => prefixLines(area, "- "),
  callout: (area) => prefixLines(area, "> ", "> [!note]\n"),
  table: (area) => insertBlock(area, TABLE),
  link: (area) => insert(area, `[[${selected(area)}`),
};
const COMMANDS = {
  picture: choosePictures,
  preview: togglePreview,
  discard: discardDraft,
  save: (editor) => areaOf(editor).form.requestSubmit(),
};

function run(editor, command) {
  if (COMMANDS[command]) return COMMANDS[command](editor);
  showPreview(editor, false);
  TYPING[command](areaOf(editor));
}

onEditor("click", (editor, { target }) => {
  const command = target.closest("[data-command]")?.dataset.command;
  if (command) run(editor, command);
});

// Pressing a command must not take the focus, or Safari would count it as leaving the editor.
onEditor("mousedown", (editor, event) => event.target.closest("[data-command], .names") && event.preventDefault());

onEditor("keydown", (editor, event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !SHORTCUTS[event.key]) return;
  event.preventDefault();
  run(editor, SHORTCUTS[event.key]);
});

onEditor("paste", (editor, event) => {
  const { files, types } = event.clipboardData;
  // Office programs put a picture of the copied words beside the words themselves.
  if (!files.length || (types.includes("text/html") && types.includes("text/plain"))) return;
  event.preventDefault();
  addPictures(editor, [...files]);
});

onEditor("dragover", (editor, event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
onEditor("drop", (editor, event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  addPictures(editor, [...event.dataTransfer.files]);
});

// An editor that saves in place does so when the focus leaves it, but not when the window's does.
onEditor("focusout", (editor, { target, relatedTarget }) => {
  const { form } = areaOf(editor);
  const hasLeft = document.activeElement !== target && !form.contains(relatedTarget) && !relatedTarget?.closest("dialog");
  if (hasLeft && form.matches("[data-in-place][data-unsaved]")) form.requestSubmit();
});

document.addEventListener("reset", ({ target }) => {
  const editor = target.querySelector("[data-editor]");
  if (editor) showPreview(editor, false);
});

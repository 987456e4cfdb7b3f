// Keeps what is typed in an editor's form as a draft. It goes to the server, under the member's
// own name, so the browser holds nothing for the next person to read.

import { post, say } from "./shared.js";

const PAUSE_MS = 700;
// Browsers finish a request after its page has closed only if it is small.
const MOST_KEPT_ALIVE = 15_000;
const NOT_TYPED = ["csrfmiddlewaretoken", "_key", "_draft"];

const timers = new Map();
let sending = Promise.resolve();
let unanswered = 0;

const editorIn = (form) => form?.querySelector?.("[data-editor]");

// One at a time, so that an older draft never lands on a newer one.
function send(form, typed, words) {
  const editor = editorIn(form);
  const values = { ...typed, draft: form.elements._draft.value };
  const keepalive = JSON.stringify(values).length < MOST_KEPT_ALIVE;
  const request = () =>
    post(editor, "drafts", values, { keepalive })
      .then(() => timers.has(form) || say(editor, words))
      .catch((error) => say(editor, `The draft is not kept. ${error.message}`))
      .finally(() => (unanswered -= 1));
  sending = unanswered++ ? sending.then(request) : request();
  return sending;
}

function stopTimer(form) {
  clearTimeout(timers.get(form));
  timers.delete(form);
}

function keep(form) {
  stopTimer(form);
  const fields = [...new FormData(form)].filter(([name, value]) => !NOT_TYPED.includes(name) && typeof value === "string");
  send(form, Object.fromEntries(fields), "Draft kept.");
}

function forget(form) {
  stopTimer(form);
  return send(form, {}, "");
}

export async function discardDraft(editor) {
  const form = editor.closest("form");
  await forget(form);
  delete form.dataset.unsaved;
  location.reload();
}

document.addEventListener("input", ({ target: { form } }) => {
  if (!editorIn(form)) return;
  stopTimer(form);
  say(editorIn(form), "");
  timers.set(form, setTimeout(keep, PAUSE_MS, form));
});

const keepAll = () => [...timers.keys()].forEach(keep);
window.addEventListener("beforeunload", keepAll);
document.addEventListener("visibilitychange", keepAll);

// A save that works ends the draft on the server, unless one that was under way arrives after it.
document.addEventListener("htmx:beforeRequest", ({ detail: { elt: form, xhr } }) => {
  if (!form.matches("form") || !editorIn(form)) return;
  stopTimer(form);
  const mayBeOvertaken = unanswered > 0;
  xhr.addEventListener("loadend", () => {
    if (!editorIn(form)) return;
    if (!xhr.status || xhr.status >= 400 || "unsaved" in form.dataset) return keep(form);
    form.querySelector(".restored")?.remove();
    say(editorIn(form), "");
    if (mayBeOvertaken) forget(form);
  });
});

document.addEventListener("muster:reverted", ({ target: form }) => editorIn(form) && forget(form));

// A restored draft was served as the fields' defaults, to which a reset would go back.
document.addEventListener("reset", ({ target: form }) => {
  if (!form.querySelector("[data-restored]")) return;
  for (const field of form.querySelectorAll("textarea, input:not([type])")) field.defaultValue = "";
});

for (const editor of document.querySelectorAll("[data-in-place] [data-restored]")) editor.closest("form").dataset.unsaved = "";

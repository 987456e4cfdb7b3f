// Nothing typed is lost: tracks unsaved forms, keeps a retry from acting twice, and shows failures.

import { showAlert } from "./common.js";

const saving = new Set();
const typedAtSend = new WeakMap();
let waitingLink = null;

// Text is sent again by itself. A roll is not, since its moment may have passed.
const RESENT = "form:is([data-in-place], [data-resend])";
const RESEND_MS = 3000;
const WILL_RESEND = "Muster did not answer. What you typed is kept here, and will be saved when it does.";
const unanswered = new Set();
let resending;

const isWrite = (event) => event.detail.requestConfig.verb === "post";
const formOf = (event) => event.detail.requestConfig.elt.closest("form");
const isUnanswered = (xhr) => [0, 502, 503, 504].includes(xhr.status);
const isHtml = (xhr) => xhr.getResponseHeader("Content-Type")?.startsWith("text/html");

function typedIn(form) {
  const controls = form.querySelectorAll("input:not([type=hidden]), select, textarea");
  return JSON.stringify([...controls].map((control) => [control.value, control.checked]));
}

function failureMessage({ xhr, requestConfig }) {
  if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) return xhr.responseText;
  if (requestConfig.verb === "get") return "Muster did not answer. Try again in a moment.";
  return "Muster did not answer, so that may not be saved. What you typed is still here: try again.";
}

function resendSoon(form) {
  unanswered.add(form);
  showAlert(WILL_RESEND);
  clearTimeout(resending);
  resending = setTimeout(resend, RESEND_MS);
}

// The form still has its key, so a write that did arrive is not made twice.
function resend() {
  for (const form of [...unanswered]) {
    // Whoever has typed on will send the rest when it is ready.
    if (form.isConnected && typedIn(form) === typedAtSend.get(form)) {
      if (!form.matches(".htmx-request")) htmx.trigger(form, "submit");
    } else stopResending(form);
  }
}

function stopResending(form) {
  if (!unanswered.delete(form) || unanswered.size) return;
  for (const shown of document.querySelectorAll(".alert p")) {
    if (shown.textContent === WILL_RESEND) shown.parentElement.remove();
  }
}

function markSaved(form) {
  // The same key again would be taken for a retry, and answered without acting.
  const key = form.querySelector("[name=_key]");
  if (key) key.value = crypto.getRandomValues(new Uint32Array(3)).join("-");
  delete form.dataset.failed;
  if (typedIn(form) !== typedAtSend.get(form)) return;
  delete form.dataset.unsaved;
  if ("reset" in form.dataset) form.reset();
  // A redraw skips a form whose field has the focus, and this one needs its new `previous`.
  if ("blur" in form.dataset) form.querySelector("button").focus();
}

if ("refused" in document.body.dataset) {
  for (const form of document.querySelectorAll("main form")) form.dataset.unsaved = "";
}

function differsFromServed(control) {
  const options = [...(control.options ?? [])];
  const served = options.find((option) => option.defaultSelected) ?? options[0];
  return control.value !== (served ? served.value : control.defaultValue);
}

// On a slow connection a field can be changed before the scripts that save it have loaded.
document.addEventListener(
  "htmx:load",
  () => {
    for (const control of document.querySelectorAll("[data-in-place] [name=value]")) {
      if (!differsFromServed(control)) continue;
      control.form.dataset.unsaved = "";
      const isBeingTyped = control.matches("input:focus, textarea:focus");
      if (!isBeingTyped) htmx.trigger(control.form, "submit");
    }
  },
  { once: true },
);

document.addEventListener("input", ({ target }) => {
  if (target.form) target.form.dataset.unsaved = "";
});

document.addEventListener("htmx:beforeRequest", (event) => {
  if (!isWrite(event)) return;
  saving.add(event.detail.xhr);
  typedAtSend.set(formOf(event), typedIn(formOf(event)));
  // Not htmx's own event, which is lost if the form has left the page by then.
  event.detail.xhr.addEventListener("loadend", ({ target: xhr }) => {
    saving.delete(xhr);
    if (!xhr.status || xhr.status >= 400) waitingLink = null;
    if (waitingLink && !saving.size) location.assign(waitingLink);
  });
});

document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (!isWrite(event)) return;
  if (!isUnanswered(event.detail.xhr)) stopResending(formOf(event));
  if (event.detail.xhr.status < 400) markSaved(formOf(event));
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if ([409, 422].includes(detail.xhr.status) && isHtml(detail.xhr)) {
    detail.shouldSwap = true;
    detail.isError = false;
  }
});

for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, ({ detail }) => {
    if (isUnanswered(detail.xhr) && detail.elt.matches(RESENT)) resendSoon(detail.elt);
    else showAlert(failureMessage(detail));
    if (!detail.elt.matches("form")) return;
    detail.elt.dataset.failed = "";
    // Choosing the same file again would not count as a change.
    if (detail.elt.querySelector("[type=file]")) detail.elt.reset();
  });
}

document.addEventListener("muster:reconnected", resend);

// A download leaves the page as it was, with the password in its box and any earlier refusal.
document.addEventListener("submit", ({ target: form }) => {
  if (!("downloads" in form.dataset)) return;
  for (const refusal of form.querySelectorAll(".error")) refusal.remove();
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  setTimeout(() => form.reset());
});

// The second half of a double click would land on whatever the first put under the pointer.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail === 2 && event.target.closest("button")?.type === "submit") {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  true,
);

document.addEventListener("click", (event) => {
  event.target.closest("[data-dismiss]")?.parentElement.remove();

  const theirs = event.target.closest("[data-use-theirs]");
  if (theirs) {
    const { form } = theirs;
    form.elements.value.value = form.elements.previous.value = theirs.value;
    delete form.dataset.unsaved;
    theirs.closest(".problem").remove();
    htmx.trigger(form, "muster:reverted");
  }

  // Leaving a field saves it, so a click on a link must wait to see whether that worked.
  const link = event.target.closest("a[href]:not([hx-get])");
  if (link && saving.size && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    waitingLink = link.href;
  }
});

window.addEventListener("beforeunload", (event) => {
  const unsaved = "form[data-unsaved]:is([data-in-place], [data-resend][data-failed], #rule-form, #table-editor, [hx-post]:has(textarea))";
  if (document.querySelector(unsaved)) event.preventDefault();
});

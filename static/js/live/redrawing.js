// Fetches the page again, and morphs it round whatever is being typed. One redraw runs at a time,
// and any number of requests meanwhile make one more.

import { activate } from "../common.js";

const page = document.getElementById("page");
let wanted = null;
let isDrawing = false;
let skippedAField = false;

// When only the address's query has changed, the server may leave out what is `data-as-before`.
function want({ withLog = false, onlyQuery = false }) {
  wanted = { withLog: withLog || (wanted?.withLog ?? false), onlyQuery: onlyQuery && (wanted?.onlyQuery ?? true) };
}

export async function redraw(how = {}) {
  want(how);
  if (isDrawing) return;
  isDrawing = true;
  while (wanted) {
    const asked = wanted;
    wanted = null;
    try {
      await draw(asked);
    } catch {
      want(asked);
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }
  isDrawing = false;
}

async function draw({ withLog, onlyQuery }) {
  const headers = { ...(!withLog && { "Muster-Keeps-Log": "1" }), ...(onlyQuery && { "Muster-Only-Query": "1" }) };
  const response = await fetch(location.href, { headers });
  if (response.status >= 500) throw new Error(response.statusText);
  if (!response.ok || response.redirected) return htmx.trigger(page, "muster:unwelcome");
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const freshPage = fresh.getElementById("page");

  renewChoices(freshPage);
  Idiomorph.morph(page, [...freshPage.childNodes], {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (node, next) => (node.id === "feed" ? withLog : !isInUse(node) && !next.matches?.("[data-as-before]")),
      beforeNodeRemoved: (node) => !holdsTyping(node),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  page.dataset.watch = freshPage.dataset.watch;
  document.title = fresh.title;
  activate(page);
  if (withLog) {
    document.getElementById("ticker").replaceChildren();
    htmx.trigger(page, "muster:log-redrawn", { cursor: freshPage.dataset.cursor });
  }
}

// The dice box is never redrawn, yet it must follow a switch of character, or the end of a loan.
function renewChoices(freshPage) {
  const [shown, fresh] = [page, freshPage].map((root) => root.querySelector("[data-keep] [data-choices]"));
  if (shown && fresh && shown.innerHTML !== fresh.innerHTML) shown.replaceWith(fresh.cloneNode(true));
}

function isInUse(node) {
  if (node.matches?.("[data-keep], form[data-unsaved], form[data-failed]:has(input:not([type=hidden]), textarea)")) return true;
  const isFocused = node.matches?.("form:has(:is(input:not([type=radio], [type=checkbox], [type=file]), textarea):focus)");
  skippedAField ||= isFocused;
  return isFocused;
}

function holdsTyping(node) {
  const typing = "form[data-unsaved]:has(textarea, input:not([type]))";
  return Boolean(node.matches?.(typing) || node.querySelector?.(typing));
}

document.addEventListener("focusout", () => {
  if (skippedAField) redraw();
  skippedAField = false;
});
document.addEventListener("muster:changed", () => redraw());
document.addEventListener("muster:query", () => redraw({ onlyQuery: true }));

// Scenes: deadlines in the reader's own time, read marks, and keeping the newest post in view.

const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const NEAR_END_PX = 240;
const MARK_DELAY_MS = 400;

function showTimes() {
  for (const deadline of document.querySelectorAll("[data-deadline]")) {
    const style = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit", timeZoneName: "short" };
    deadline.textContent = new Date(deadline.dataset.deadline).toLocaleString([], style);
  }
  for (const input of document.querySelectorAll("input[name=zone]")) input.value = ZONE;
  for (const name of document.querySelectorAll("[data-zone]")) name.textContent = ZONE.replaceAll("_", " ");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-days]");
  if (!button) return;
  const moment = new Date();
  moment.setDate(moment.getDate() + Number(button.dataset.days));
  const input = button.form.elements.deadline;
  input.value = new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

// Sending resets the form. A whisper must not turn into a shout on the next line.
document.addEventListener("change", ({ target }) => {
  if (!target.matches(".composer select")) return;
  for (const option of target.options) option.defaultSelected = option.selected;
  if (!target.form.elements.text.value) delete target.form.dataset.unsaved;
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.closest(".composer")?.requestSubmit();
});

document.addEventListener("muster:set", () => document.getElementById("dialog").close());

let marked, marking;

function markRead() {
  const mark = document.querySelector("[data-reads]");
  if (!mark || document.hidden) return;
  const feed = document.getElementById("feed");
  const lines = [...(feed?.querySelectorAll(`[data-scene="${mark.dataset.reads}"]`) ?? [])];
  const newest = lines.at(feed?.dataset.scene ? -1 : 0)?.id.replace("event-", "");
  if (!newest || newest === marked) return;
  marked = newest;
  const body = new URLSearchParams({ event: newest, csrfmiddlewaretoken: mark.querySelector("input").value });
  fetch(mark.dataset.url, { method: "POST", body, keepalive: true }).catch(() => (marked = null));
}

const story = () => document.getElementById("story");

document.addEventListener("muster:line", ({ target: line }) => {
  clearTimeout(marking);
  marking = setTimeout(markRead, MARK_DELAY_MS);
  const box = story();
  if (!box) return;
  const wasAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX + line.offsetHeight;
  if (wasAtEnd || "mine" in line.dataset) box.scrollTop = box.scrollHeight;
});

function arrive() {
  const box = story();
  if (!box) return;
  box.scrollTop = box.querySelector(".new-from-here")?.offsetTop ?? box.scrollHeight;
  markRead();
  document.querySelector("[data-arriving]")?.click();
}

document.addEventListener("visibilitychange", markRead);
window.addEventListener("pagehide", markRead);
document.addEventListener("htmx:load", showTimes);
showTimes();
if (document.readyState === "complete") arrive();
else window.addEventListener("load", arrive);

// Scenes: deadlines in the reader's own time, read marks, and keeping the newest post in view.

import { onClick } from "./common.js";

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

onClick("[data-days]", (button) => {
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

let marking;

// Of the scene's lines that are in view, the newest is sent. The server moves a mark only forward.
function markRead() {
  const [mark, feed] = [document.querySelector("[data-read-mark]"), document.getElementById("feed")];
  if (!mark || !feed || document.hidden) return;
  const lines = [...feed.querySelectorAll(`[data-scene="${mark.dataset.readMark}"]`)];
  if (feed.dataset.scene) lines.reverse();
  const sight = new IntersectionObserver((sightings) => {
    sight.disconnect();
    const inView = sightings.filter((each) => each.isIntersecting).map((each) => each.target);
    const newest = lines.find((line) => inView.includes(line) || "read" in line.dataset);
    if (newest && !("read" in newest.dataset)) sendMark(mark, newest);
  });
  for (const line of lines) sight.observe(line);
}

async function sendMark(mark, line) {
  const token = mark.querySelector("input").value;
  const body = new URLSearchParams({ event: line.id.replace("event-", ""), csrfmiddlewaretoken: token });
  const response = await fetch(mark.dataset.url, { method: "POST", body, keepalive: true }).catch(() => null);
  if (!response?.ok) return;
  line.dataset.read = "";
  document.querySelector("[data-until-read]")?.remove();
}

function markSoon() {
  clearTimeout(marking);
  marking = setTimeout(markRead, MARK_DELAY_MS);
}

const story = () => document.getElementById("story");

document.addEventListener("muster:line", ({ target: line }) => {
  markSoon();
  const box = story();
  if (!box) return;
  const wasAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX + line.offsetHeight;
  if (wasAtEnd || "mine" in line.dataset) box.scrollTop = box.scrollHeight;
});

function arrive() {
  markSoon();
  const box = story();
  if (!box) return;
  box.scrollTop = box.querySelector(".new-from-here")?.offsetTop ?? box.scrollHeight;
  document.querySelector("[data-arriving]")?.click();
}

document.addEventListener("visibilitychange", markSoon);
document.addEventListener("scroll", markSoon, { capture: true, passive: true });
document.addEventListener("htmx:load", showTimes);
showTimes();
if (document.readyState === "complete") arrive();
else window.addEventListener("load", arrive);

// Keeps a campaign page current, by a socket that says what is new.

import { showAlert } from "../common.js";
import { addLine, replaceLine } from "./lines.js";
import { redraw } from "./redrawing.js";

const UNWELCOME = 4403;
const SILENCE_MS = 50_000;
const page = document.getElementById("page");

let cursor = page.dataset.cursor;
let socket, silence, retry;
let failures = 0;

function connect() {
  hangUp();
  const url = new URL(`${page.dataset.live}?after=${cursor}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => (code === UNWELCOME ? leave() : reconnect());
  silence = setTimeout(reconnect, SILENCE_MS);
}

function hangUp() {
  clearTimeout(silence);
  clearTimeout(retry);
  delete document.body.dataset.connected;
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
}

function reconnect() {
  hangUp();
  failures += 1;
  showOffline(failures >= 2 || !navigator.onLine);
  retry = setTimeout(connect, Math.min(5000, 250 * 2 ** failures) * (0.5 + Math.random() / 2));
}

// `onLine` only words the notice: a laptop with no network can still reach its own server.
function showOffline(isOffline) {
  const notice = document.getElementById("offline");
  notice.textContent = navigator.onLine ? "Reconnecting…" : "You are offline. Reconnecting…";
  notice.hidden = !isOffline;
}

// The browser's own error page would take the place of a page that can still be read.
function stayWhileOffline(event) {
  if (event.defaultPrevented || navigator.onLine || "connected" in document.body.dataset) return;
  event.preventDefault();
  showAlert("That needs a connection. You can still read this page.");
}

function leave() {
  hangUp();
  if (!page.querySelector("form[data-unsaved]")) return location.reload();
  showAlert("This page is no longer open to you. Copy what you typed before you reload it.");
}

function receive({ lines = [], revised = [], topics = [], cursor: latest = cursor }) {
  if (failures) document.dispatchEvent(new CustomEvent("muster:reconnected"));
  failures = 0;
  showOffline(false);
  document.body.dataset.connected = "";
  clearTimeout(silence);
  silence = setTimeout(reconnect, SILENCE_MS);

  cursor = latest;
  lines.forEach(addLine);
  revised.forEach(replaceLine);
  for (const topic of topics) htmx.trigger(document.body, `muster:topic:${topic}`);
  const watched = page.dataset.watch.split(" ");
  if (topics.includes("access")) redraw({ withLog: true });
  else if (topics.some((topic) => watched.includes(topic) || watched.includes("*"))) redraw();
}

page.addEventListener("muster:unwelcome", leave);
page.addEventListener("muster:log-redrawn", ({ detail }) => {
  cursor = detail.cursor;
  connect();
});

// A phone that slept holds a socket that looks open and is dead.
document.addEventListener("visibilitychange", () => document.hidden || connect());
window.addEventListener("online", connect);
window.addEventListener("offline", reconnect);
window.addEventListener("click", (event) => event.target.closest("a[href]:not([href^='#'])") && stayWhileOffline(event));
window.addEventListener("submit", (event) => event.target.method === "dialog" || stayWhileOffline(event));
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
connect();

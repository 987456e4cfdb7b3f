// Keeps a campaign page current: adds lines to its log, and redraws it when what it shows changes.

const UNWELCOME = 4403;
const SILENCE_MS = 50_000;
const TICKER_MS = 6_000;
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
  const detail = "That needs a connection. You can still read this page.";
  document.dispatchEvent(new CustomEvent("muster:alert", { detail }));
}

function leave() {
  hangUp();
  if (!page.querySelector("form[data-unsaved]")) return location.reload();
  const detail = "This page is no longer open to you. Copy what you typed before you reload it.";
  document.dispatchEvent(new CustomEvent("muster:alert", { detail }));
}

function receive({ lines = [], revised = [], topics = [], cursor: latest = cursor }) {
  if (failures) document.dispatchEvent(new CustomEvent("muster:reconnected"));
  failures = 0;
  showOffline(false);
  document.body.dataset.connected = "";
  clearTimeout(silence);
  silence = setTimeout(reconnect, SILENCE_MS);

  cursor = latest;
  lines.map(toElement).forEach(addLine);
  revised.map(toElement).forEach(replaceLine);
  if (topics.includes("challenge") || topics.includes("campaign")) htmx.trigger(document.body, "muster:challenge");
  if (["asset", "organization", "access"].some((topic) => topics.includes(topic))) htmx.trigger(document.body, "muster:assets");
  for (const topic of topics) htmx.trigger(document.body, `muster:topic:${topic}`);
  const watched = page.dataset.watch.split(" ");
  if (topics.includes("access")) redraw({ withLog: true });
  else if (topics.some((topic) => watched.includes(topic) || watched.includes("*"))) redraw();
}

function toElement(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  // A line that came by the socket was drawn without a request, so its forms borrow the page's token.
  const token = "[name=csrfmiddlewaretoken]";
  for (const field of holder.content.querySelectorAll(token)) field.value = document.querySelector(token).value;
  return holder.content.firstElementChild;
}

function activate(element) {
  htmx.process(element);
  htmx.trigger(element, "htmx:load");
}

function replaceLine(line) {
  document.getElementById(line.id)?.replaceWith(line);
  activate(line);
}

function addLine(line) {
  if (document.getElementById(line.id)) return;
  line.classList.add("fresh");
  const feed = document.getElementById("feed");
  // A scene's feed holds only its own lines, and reads downwards.
  const scene = feed?.dataset.scene;
  if (feed && (!scene || scene === line.dataset.scene)) {
    feed[scene ? "append" : "prepend"](line);
    htmx.trigger(line, "muster:line");
  } else if (!("mine" in line.dataset) && !page.querySelector("[data-shows-log]")) {
    line.removeAttribute("id");
    document.getElementById("ticker").replaceChildren(line);
    setTimeout(() => line.remove(), TICKER_MS);
  }
  activate(line);
}

// Redrawing. One runs at a time, and any number of requests meanwhile make one more.

let wanted = null;
let isDrawing = false;
let skippedAField = false;

// When only the address's query has changed, the server may leave out what is `data-as-before`.
function want({ withLog = false, onlyQuery = false }) {
  wanted = { withLog: withLog || (wanted?.withLog ?? false), onlyQuery: onlyQuery && (wanted?.onlyQuery ?? true) };
}

async function redraw(how = {}) {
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
  if (!response.ok || response.redirected) return leave();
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
    cursor = freshPage.dataset.cursor;
    connect();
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

// A phone that slept holds a socket that looks open and is dead.
document.addEventListener("visibilitychange", () => document.hidden || connect());
window.addEventListener("online", connect);
window.addEventListener("offline", reconnect);
window.addEventListener("click", (event) => event.target.closest("a[href]:not([href^='#'])") && stayWhileOffline(event));
window.addEventListener("submit", (event) => event.target.method === "dialog" || stayWhileOffline(event));
window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
connect();

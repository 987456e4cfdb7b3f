// Keeps a TV current by asking each second. It has no session, and so no socket.

const PAUSE_MS = 1000;
const tv = document.getElementById("tv");

async function textAt(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout?.(10_000) });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

function showWhoseTurn() {
  tv.querySelector(".turn-order .up")?.scrollIntoView({ block: "center" });
}

async function catchUp() {
  if ((await textAt(tv.dataset.asks)) === tv.dataset.version) return;
  const fresh = new DOMParser().parseFromString(await textAt(location.href), "text/html");
  document.documentElement.dataset.theme = fresh.documentElement.dataset.theme;
  Idiomorph.morph(tv, fresh.getElementById("tv"));
  tv.querySelector("[autofocus]")?.focus();
  showWhoseTurn();
}

async function watch() {
  const isReached = await catchUp().then(() => true, () => false);
  document.getElementById("offline").hidden = isReached;
  setTimeout(watch, PAUSE_MS);
}

// A link in a note's text must not lead the TV away.
document.addEventListener("click", (event) => {
  if (!tv.matches(".tv")) return;
  event.preventDefault();
  document.documentElement.requestFullscreen?.();
  navigator.wakeLock?.request();
});

showWhoseTurn();
watch();

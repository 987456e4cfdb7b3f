// What the other scripts have in common.

const TICKER_MS = 6_000;

export function onClick(selector, act) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) act(element, event);
  });
}

export function showAlert(message) {
  const place = document.querySelector("dialog[open] .alerts") ?? document.getElementById("alerts");
  if ([...place.querySelectorAll("p")].some((shown) => shown.textContent === message)) return;
  const alert = document.getElementById("alert").content.cloneNode(true);
  alert.querySelector("p").textContent = message;
  place.append(alert);
  place.scrollIntoView({ block: "nearest" });
}

// For a line of the log that would otherwise arrive unseen.
export function showInTicker(line) {
  line.removeAttribute("id");
  document.getElementById("ticker").replaceChildren(line);
  setTimeout(() => line.remove(), TICKER_MS);
}

// After new HTML has come by some way other than htmx.
export function activate(element) {
  htmx.process(element);
  htmx.trigger(element, "htmx:load");
}

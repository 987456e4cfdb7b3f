// A link or form with `data-stay` leads to this same page with another query. It is redrawn where
// it stands, so that a map keeps its zoom.

function redraw() {
  document.dispatchEvent(new CustomEvent("muster:changed"));
}

function stay(event, url) {
  event.preventDefault();
  history.pushState(null, "", url);
  redraw();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-stay]");
  if (link && !event.ctrlKey && !event.metaKey) stay(event, link.getAttribute("href"));
});

function send(event) {
  const form = event.target.closest("form[data-stay]");
  if (!form) return;
  delete form.dataset.unsaved;
  stay(event, `?${new URLSearchParams(new FormData(form))}`);
}

document.addEventListener("change", send);
document.addEventListener("submit", send);
window.addEventListener("popstate", redraw);

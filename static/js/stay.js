// A link or form with `data-stay` leads to this same page with another query. It is redrawn where
// it stands, so that a map keeps its zoom. A link's `data-stay` may name a parameter to take from
// the present address.

import { onClick } from "./common.js";

function redraw() {
  document.dispatchEvent(new CustomEvent("muster:query"));
}

function stay(event, url) {
  event.preventDefault();
  history.pushState(null, "", url);
  redraw();
}

onClick("a[data-stay]", (link, event) => {
  if (event.ctrlKey || event.metaKey) return;
  const url = new URL(link.getAttribute("href"), location.href);
  const carried = link.dataset.stay;
  const value = new URLSearchParams(location.search).get(carried);
  if (value) url.searchParams.set(carried, value);
  else url.searchParams.delete(carried);
  stay(event, url);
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

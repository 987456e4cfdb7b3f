// The table editor: shows how the text is read as it is typed, and sends a chosen file at once.

const PAUSE_MS = 300;
const form = document.getElementById("table-editor");
let pause, request;

async function preview() {
  request?.abort();
  request = new AbortController();
  const body = new URLSearchParams();
  for (const name of ["csrfmiddlewaretoken", "table", "source"]) body.set(name, form.elements[name].value);
  const place = document.getElementById("table-preview");
  try {
    const options = { method: "POST", body, headers: { "HX-Request": "true" }, signal: request.signal };
    const response = await fetch(form.dataset.preview, options);
    if (!response.ok) throw new Error(response.statusText);
    place.innerHTML = await response.text();
  } catch (error) {
    if (error.name !== "AbortError") place.textContent = "The preview did not load. Your text is safe: keep typing.";
  }
}

form.elements.source.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(preview, PAUSE_MS);
});

form.elements.file?.addEventListener("change", () => form.requestSubmit());
form.addEventListener("submit", () => delete form.dataset.unsaved);

// What the parts of the editor have in common.

export const urls = document.getElementById("writing").dataset;
export const areaOf = (editor) => editor.querySelector("textarea");
export const say = (editor, words) => (editor.querySelector("[role=status]").textContent = words);

export function onEditor(name, act) {
  document.addEventListener(name, (event) => {
    const editor = event.target.closest?.("[data-editor]");
    if (editor) act(editor, event);
  });
}

// In place of the selection. Only the old command leaves a step that Ctrl-Z can undo.
export function insert(area, text) {
  area.focus();
  if (document.execCommand("insertText", false, text)) return;
  area.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

export async function post(editor, urlName, values, options = {}) {
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) body.set(name, value);
  const headers = { "HX-Request": "true", "X-CSRFToken": areaOf(editor).form.elements.csrfmiddlewaretoken.value };
  const response = await fetch(urls[urlName], { method: "POST", body, headers, ...options }).catch(() => null);
  if (response?.ok) return response;
  const isExplained = response?.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Error(isExplained ? await response.text() : "Muster did not answer. Try again.");
}

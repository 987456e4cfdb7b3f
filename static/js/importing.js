// Sends the chosen files end to end as one, with a listing, because a form would lose their paths.

import { showAlert } from "./common.js";

const form = document.getElementById("upload");
const sending = form.querySelector(".import-progress");
const bar = sending.querySelector("progress");

const pathOf = (file) => file.webkitRelativePath || file.name;

function complaint(files, bundle) {
  const [mostFiles, mostBytes] = [Number(form.dataset.mostFiles), Number(form.dataset.mostBytes)];
  if (!files.length) return "There are no files in that.";
  if (files.length > mostFiles) return `An import can have ${mostFiles.toLocaleString("en")} files at most. Split it up.`;
  if (bundle.size > mostBytes) return `An import can be ${(mostBytes / 1e6).toLocaleString("en")} MB at most. Split it up.`;
}

form.addEventListener("htmx:configRequest", (event) => {
  const chosen = [...form.querySelectorAll("[type=file]")].flatMap((input) => [...input.files]);
  const files = chosen.filter((file) => !pathOf(file).includes("/.git/"));
  const bundle = new File(files, "bundle");
  const problem = complaint(files, bundle);
  if (problem) {
    event.preventDefault();
    form.reset();
    showAlert(problem);
    return;
  }
  event.detail.formData.set("files", bundle);
  event.detail.formData.set("listing", JSON.stringify(files.map((file) => [pathOf(file), file.size])));
  sending.hidden = false;
});

form.addEventListener("htmx:xhr:progress", ({ detail }) => {
  if (detail.lengthComputable) bar.value = detail.loaded / detail.total;
});

form.addEventListener("htmx:afterRequest", ({ detail }) => {
  sending.hidden = !detail.xhr.getResponseHeader("HX-Redirect");
});

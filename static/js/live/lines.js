// Puts the lines that come by the socket into the page's log.

import { activate, showInTicker } from "../common.js";

function toElement(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  // A line that came by the socket was drawn without a request, so its forms borrow the page's token.
  const token = "[name=csrfmiddlewaretoken]";
  for (const field of holder.content.querySelectorAll(token)) field.value = document.querySelector(token).value;
  return holder.content.firstElementChild;
}

export function replaceLine(html) {
  const line = toElement(html);
  document.getElementById(line.id)?.replaceWith(line);
  activate(line);
}

export function addLine(html) {
  const line = toElement(html);
  if (document.getElementById(line.id)) return;
  line.classList.add("fresh");
  const feed = document.getElementById("feed");
  // A scene's feed holds only its own lines, and reads downwards.
  const scene = feed?.dataset.scene;
  if (feed && (!scene || scene === line.dataset.scene)) {
    feed[scene ? "append" : "prepend"](line);
    htmx.trigger(line, "muster:line");
  } else if (!("mine" in line.dataset) && !document.querySelector("[data-shows-log]")) {
    showInTicker(line);
  }
  activate(line);
}

// A map's pins: keeps their names from overlapping, and lets a GM place and move them.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP_PX = 16;
const FINE_STEP_PX = 2;
const DRAG_FROM_PX = 5;

const frame = document.getElementById("map");
const svg = frame.querySelector(":scope > svg");
const [spot, adding, moving] = ["spot", "new-pin", "move-pin"].map((id) => document.getElementById(id));
const pins = () => [...svg.querySelectorAll("[data-entry]")];
const pinOfRow = (element) => document.getElementById(element.closest("[data-pin]")?.dataset.pin);

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function thinNames() {
  const boxes = pins().map((pin) => [pin, pin.querySelector("text").getBoundingClientRect()]);
  const taken = pins().map((pin) => pin.querySelector("svg").getBoundingClientRect());
  for (const [pin, box] of boxes) {
    const isCrowded = taken.some((other) => overlap(box, other));
    pin.classList.toggle("crowded", isCrowded);
    if (!isCrowded) taken.push(box);
  }
}

let thinning;
new MutationObserver(() => {
  clearTimeout(thinning);
  thinning = setTimeout(thinNames, 60);
}).observe(svg, { attributeFilter: ["viewBox"] });
thinNames();

document.addEventListener("pointerover", ({ target }) => {
  svg.querySelector(".pointed")?.classList.remove("pointed");
  pinOfRow(target)?.classList.add("pointed");
});

function placeOf(element) {
  const { e: x, f: y } = element.transform.baseVal.consolidate().matrix;
  return { x, y };
}

function aimAt({ x, y }) {
  const { width, height } = frame.dataset;
  const [across, down] = [x / width, y / height].map((share) => Math.min(1, Math.max(0, share)));
  spot.setAttribute("transform", `translate(${across * width} ${down * height})`);
  for (const { elements } of [adding, moving]) [elements.x.value, elements.y.value] = [across, down];
}

function startMoving(pin) {
  stopAiming();
  pin.classList.add("moving");
  moving.elements.entry.value = pin.dataset.entry;
  aimAt(placeOf(pin));
}

function stopAiming() {
  svg.querySelector(".moving")?.classList.remove("moving");
  spot.removeAttribute("transform");
  adding.elements.x.value = adding.elements.y.value = 0.5;
  moving.hidden = true;
}

function accept() {
  if (moving.hidden) return adding.elements.q.focus();
  moving.requestSubmit();
  stopAiming();
  frame.focus({ preventScroll: true });
}

function steer(event) {
  const arrow = ARROWS[event.key];
  if (arrow) {
    const step = (event.shiftKey ? FINE_STEP_PX : STEP_PX) / svg.getScreenCTM().a;
    const { x, y } = placeOf(spot);
    aimAt({ x: x + arrow[0] * step, y: y + arrow[1] * step });
    // The frame pans to whatever takes the focus.
    spot.dispatchEvent(new FocusEvent("focusin", { bubbles: true }));
  } else if (event.key === "Enter") accept();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

// Only a mouse drags a pin: a finger that lands on one is more often panning.
function dragPin(press) {
  const pin = press.target.closest("[data-entry]");
  if (!pin || press.pointerType !== "mouse" || press.button) return;
  press.stopPropagation();
  const from = placeOf(pin);
  const gesture = new AbortController();
  const until = (name, act) => window.addEventListener(name, act, { signal: gesture.signal, capture: true });
  until("pointermove", ({ clientX, clientY }) => {
    const [right, down] = [clientX - press.clientX, clientY - press.clientY];
    if (!pin.matches(".moving") && Math.hypot(right, down) > DRAG_FROM_PX) startMoving(pin);
    const scale = svg.getScreenCTM().a;
    if (pin.matches(".moving")) aimAt({ x: from.x + right / scale, y: from.y + down / scale });
  });
  until("pointerup", () => {
    if (!pin.matches(".moving")) return gesture.abort();
    moving.requestSubmit();
    stopAiming();
    until("click", (click) => {
      click.preventDefault();
      click.stopPropagation();
    });
    setTimeout(() => gesture.abort());
  });
}

function onClick({ target }) {
  if (target.closest("[data-cancel]")) stopAiming();
  if (target.closest("[data-move]")) {
    startMoving(pinOfRow(target));
    moving.hidden = false;
  } else if (target.closest("[data-aim]")) {
    const { x, y, width, height } = svg.viewBox.baseVal;
    stopAiming();
    aimAt({ x: x + width / 2, y: y + height / 2 });
  } else return;
  frame.scrollIntoView({ block: "nearest" });
  spot.focus({ preventScroll: true });
}

if (spot) {
  frame.addEventListener("panzoom:tap", ({ target, detail }) => {
    if (moving.hidden && target.closest("a")) return;
    aimAt(detail);
    if (!moving.hidden || matchMedia("(pointer: fine)").matches) accept();
  });
  // While a pin is being moved, a tap on another pin is a place and not a link.
  document.addEventListener("click", (event) => !moving.hidden && svg.contains(event.target) && event.preventDefault(), true);
  document.addEventListener("pointerdown", dragPin, true);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && stopAiming());
  spot.addEventListener("keydown", steer);
  adding.addEventListener("reset", stopAiming);
}

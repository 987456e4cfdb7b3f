// Pans and zooms the SVG inside any `[data-panzoom]`, by mouse, touch and keyboard.
//
// The served `viewBox` is the whole picture, and `data-panzoom` may hold the greatest zoom.
// The frame gets `--zoom`, and `--pixel`: the size of a screen pixel in the picture's units.
// It is `data-distant` while the picture's lettering would be too small to read.
// A tap that was no drag sends `panzoom:tap`, whose detail is its `x` and `y` in those units.
// A group with `data-show` is brought into view whenever that attribute takes a new value.

const DEFAULT_MOST_ZOOM = 8;
const ZOOM_STEP = 1.6;
const KEY_STEP_PX = 80;
const DRAG_FROM_PX = 6;
const LEGIBLE_PIXEL = 3.5;
const CLOSE_PIXEL = 1.4;
const SHOWN_SHARE = 0.7;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const views = new WeakMap();
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

class View {
  zoom = 1;
  pointers = new Map();
  isDragging = false;

  constructor(frame) {
    this.frame = frame;
    frame.addEventListener("pointerdown", (event) => this.press(event));
    frame.addEventListener("pointermove", (event) => this.drag(event));
    frame.addEventListener("pointerup", (event) => this.release(event));
    frame.addEventListener("pointercancel", (event) => this.release(event));
    // Or the browser would start an unseen fling, and spend the next tap on stopping it.
    frame.addEventListener("touchmove", (event) => this.isDragging && this.zoom > 1 && event.preventDefault(), { passive: false });
    frame.addEventListener("click", (event) => this.click(event), true);
    frame.addEventListener("dragstart", (event) => event.preventDefault());
    frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    frame.addEventListener("keydown", (event) => this.key(event));
    frame.addEventListener("focusin", ({ target }) => this.bringIntoView(target));
    new ResizeObserver(() => this.draw()).observe(frame);
  }

  get svg() {
    return this.frame.querySelector(":scope > svg");
  }

  get pixel() {
    const { width, height } = this.svg.getBoundingClientRect();
    return Math.max(this.whole.width / width, this.whole.height / height) / this.zoom;
  }

  // A live redraw puts the served viewBox back, and it may be a new one.
  adopt() {
    if (this.svg.getAttribute("viewBox") !== this.written) {
      const { x, y, width, height } = this.svg.viewBox.baseVal;
      this.whole = { x, y, width, height };
      this.centre ??= { x: x + width / 2, y: y + height / 2 };
    }
    this.draw();
    const chosen = this.svg.querySelector("[data-show]");
    if (chosen && chosen.dataset.show !== this.shown) this.show(chosen);
    this.shown = chosen?.dataset.show;
  }

  show(group) {
    const { pixel } = this;
    if (pixel <= LEGIBLE_PIXEL && this.holds(group)) return;
    const [box, screen] = [group.getBBox(), this.svg.getBoundingClientRect()];
    const fitting = Math.max(box.width / screen.width, box.height / screen.height) / SHOWN_SHARE;
    this.zoom = Math.max(1, (this.zoom * pixel) / Math.max(fitting, pixel <= LEGIBLE_PIXEL ? pixel : CLOSE_PIXEL));
    this.centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    this.draw();
  }

  holds(element) {
    const [box, screen] = [element, this.svg].map((shown) => shown.getBoundingClientRect());
    return box.left >= screen.left && box.right <= screen.right && box.top >= screen.top && box.bottom <= screen.bottom;
  }

  draw() {
    if (!this.svg?.getBoundingClientRect().width) return;
    const { whole, centre, pixel } = this;
    const screen = this.svg.getBoundingClientRect();
    const [width, height] = [screen.width * pixel, screen.height * pixel];
    const within = (at, start, size, shown) => {
      const slack = Math.max(0, size - shown) / 2;
      return clamp(at, start + size / 2 - slack, start + size / 2 + slack);
    };
    centre.x = within(centre.x, whole.x, whole.width, width);
    centre.y = within(centre.y, whole.y, whole.height, height);
    this.written = [centre.x - width / 2, centre.y - height / 2, width, height].join(" ");
    this.svg.setAttribute("viewBox", this.written);
    this.frame.style.setProperty("--zoom", this.zoom);
    this.frame.style.setProperty("--pixel", pixel);
    this.frame.toggleAttribute("data-zoomed", this.zoom > 1);
    this.frame.toggleAttribute("data-distant", pixel > LEGIBLE_PIXEL);
  }

  pointAt(clientX, clientY) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
  }

  panBy(right, down) {
    const { pixel } = this;
    this.centre.x -= right * pixel;
    this.centre.y -= down * pixel;
    this.draw();
  }

  zoomBy(factor, about = this.centre) {
    const before = this.zoom;
    this.zoom = clamp(before * factor, 1, Number(this.frame.dataset.panzoom) || DEFAULT_MOST_ZOOM);
    const towards = (axis) => about[axis] + ((this.centre[axis] - about[axis]) * before) / this.zoom;
    this.centre = { x: towards("x"), y: towards("y") };
    this.draw();
  }

  step(way) {
    this.zoomBy({ in: ZOOM_STEP, out: 1 / ZOOM_STEP, fit: 0 }[way]);
  }

  press(event) {
    if (event.button || !this.svg.contains(event.target)) return;
    if (event.isPrimary) this.pointers.clear();
    this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  drag(event) {
    const from = this.pointers.get(event.pointerId);
    if (!from || !event.buttons) return;
    const to = { x: event.clientX, y: event.clientY };
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    if (!this.isDragging && apart(from, to) < DRAG_FROM_PX) return;
    // Capturing any sooner would take a plain click away from the link under it.
    this.frame.setPointerCapture(event.pointerId);
    this.isDragging = true;
    this.pointers.set(event.pointerId, to);
    const other = [...this.pointers.values()].find((point) => point !== to);
    if (other) this.zoomBy(apart(to, other) / (apart(from, other) || 1), this.pointAt(other.x, other.y));
    else this.panBy(to.x - from.x, to.y - from.y);
  }

  release(event) {
    this.pointers.delete(event.pointerId);
    // The click that ends a drag comes first.
    if (!this.pointers.size) setTimeout(() => (this.isDragging = false));
  }

  click(event) {
    const button = event.target.closest("[data-zoom]");
    if (this.isDragging) {
      event.preventDefault();
      event.stopPropagation();
    } else if (button) {
      this.step(button.dataset.zoom);
    } else if (event.detail && this.svg.contains(event.target)) {
      const { x, y } = this.pointAt(event.clientX, event.clientY);
      event.target.dispatchEvent(new CustomEvent("panzoom:tap", { bubbles: true, detail: { x, y } }));
    }
  }

  wheel(event) {
    const isPageScroll = this.zoom === 1 && event.deltaY > 0 && !event.ctrlKey;
    if (isPageScroll || !this.svg.contains(event.target)) return;
    event.preventDefault();
    // A pinch on a trackpad comes as a wheel with Ctrl, in much smaller steps.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    this.zoomBy(2 ** (-clamp(pixels, -150, 150) / 300), this.pointAt(event.clientX, event.clientY));
  }

  key(event) {
    const way = { "+": "in", "=": "in", "-": "out", 0: "fit" }[event.key];
    const arrow = ARROWS[event.key];
    const isTaken = event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select, textarea");
    if (isTaken || !(way || arrow)) return;
    event.preventDefault();
    event.stopPropagation();
    if (way) this.step(way);
    else this.panBy(arrow[0] * KEY_STEP_PX, arrow[1] * KEY_STEP_PX);
  }

  bringIntoView(element) {
    if (!this.svg.contains(element) || !element.matches(":focus-visible") || this.holds(element)) return;
    const box = element.getBoundingClientRect();
    const { x, y } = this.pointAt(box.x + box.width / 2, box.y + box.height / 2);
    this.centre = { x, y };
    this.draw();
  }
}

function adoptAll() {
  for (const frame of document.querySelectorAll("[data-panzoom]")) {
    if (!views.has(frame)) views.set(frame, new View(frame));
    views.get(frame).adopt();
  }
}

document.addEventListener("htmx:load", adoptAll);
adoptAll();

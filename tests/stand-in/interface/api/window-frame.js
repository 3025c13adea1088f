import { h, icon, iconButton, localize, trackPointer } from "../dom.js";

/** Fills an application's element with Foundry's window markup, and returns the pieces. */
export function buildFrame(app, frame) {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const pieces = {
    icon: icon("window-icon hidden"),
    title: h("h1", { class: "window-title" }),
    controls: iconButton("header-control fa-solid fa-ellipsis-vertical", "Toggle Controls", {
      "data-action": "toggleControls",
    }),
    close: iconButton("header-control fa-solid fa-xmark", "Close Window", { "data-action": "close" }),
    controlsDropdown: h("menu", { class: "controls-dropdown" }),
    content: h(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
    resize: resizable ? h("div", { class: "window-resize-handle" }) : undefined,
  };
  pieces.header = h(
    "header",
    { class: "window-header", role: "none" },
    pieces.icon,
    pieces.title,
    pieces.controls,
    pieces.close,
  );
  frame.append(...[pieces.header, pieces.controlsDropdown, pieces.content, pieces.resize].filter(Boolean));

  pieces.header.addEventListener("pointerdown", (event) => {
    if (event.target.closest("button, a, input, select, label")) return;
    const { left, top } = app.position;
    trackPointer(event, (x, y) => app.setPosition({ left: left + x, top: top + y }));
  });
  pieces.header.addEventListener("dblclick", (event) => {
    if (event.target.closest("button") || !app.options.window.minimizable) return;
    if (app.minimized) app.maximize();
    else app.minimize();
  });
  pieces.resize?.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { width, height } = frame.getBoundingClientRect();
    trackPointer(event, (x, y) => app.setPosition({ width: width + x, height: height + y }));
  });
  return pieces;
}

export function buildHeaderControl(app, control) {
  const button = h(
    "button",
    { type: "button", class: "control" },
    icon(`control-icon fa-fw ${control.icon}`),
    h("span", { class: "control-label" }, localize(control.label)),
  );
  if (control.onClick) button.addEventListener("click", (event) => control.onClick(event));
  button.addEventListener("click", () => app.toggleControls(false));
  return h("li", { class: "header-control", "data-action": control.action }, button);
}

/** Sizes the element and keeps it on the screen. A position with no `left` or `top` is centred. */
export function fitPosition(element, position) {
  const { clientWidth, clientHeight } = document.documentElement;
  const size = (value, limit) => (typeof value === "number" ? Math.min(value, limit) : "auto");
  const fitted = {
    ...position,
    width: size(position.width, clientWidth),
    height: size(position.height, clientHeight),
  };
  for (const side of ["width", "height"]) {
    element.style[side] = fitted[side] === "auto" ? "" : `${fitted[side]}px`;
  }
  const place = (value, room) => Math.max(0, Math.min(value ?? room / 2, room));
  fitted.left = place(position.left, clientWidth - element.offsetWidth);
  fitted.top = place(position.top, clientHeight - element.offsetHeight);
  return fitted;
}

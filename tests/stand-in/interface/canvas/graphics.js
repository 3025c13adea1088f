const SVG = "http://www.w3.org/2000/svg";

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function toCss(color) {
  if (typeof color === "string") return color;
  return `#${Number(color).toString(16).padStart(6, "0")}`;
}

/** The few members of PIXI.Graphics that drawing a token bar takes, drawn as SVG. */
export class Graphics {
  element = svg("g");
  position = { set: (x, y) => this.element.setAttribute("transform", `translate(${x} ${y})`) };
  #fill = { fill: "none" };
  #line = {};

  clear() {
    this.element.replaceChildren();
    return this;
  }

  beginFill(color = 0, alpha = 1) {
    this.#fill = { fill: toCss(color), "fill-opacity": alpha };
    return this;
  }

  endFill() {
    this.#fill = { fill: "none" };
    return this;
  }

  lineStyle(width, color = 0, alpha = 1) {
    this.#line = { stroke: toCss(color), "stroke-width": width, "stroke-opacity": alpha };
    return this;
  }

  drawRoundedRect(x, y, width, height, rx) {
    this.element.append(svg("rect", { x, y, width, height, rx, ...this.#fill, ...this.#line }));
    return this;
  }

  drawRect(x, y, width, height) {
    return this.drawRoundedRect(x, y, width, height, 0);
  }
}

// Small makers of elements, which all other scripts use.

const SVG = "http://www.w3.org/2000/svg";

const byId = (id) => document.getElementById(id);
const swapsIn = (count) => `${count} swap${count === 1 ? "" : "s"}`;

// Strings among the children become text, never markup.
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

const icon = (name, role = "") =>
  shape("svg", { class: role, "aria-hidden": true }, shape("use", { href: `#icon-${name}` }));
const banSign = (name) => element("span", "ban", icon(name));
// For a setter's text, which may run from right to left.
const prose = (tag, className, text) => Object.assign(element(tag, className, text), { dir: "auto" });
const nameplate = (name) => Object.assign(prose("span", "name", name), { whole: name });
const overflows = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1;

function place(target, box) {
  ["left", "top", "width", "height"].forEach((side, k) => (target.style[side] = `${box[k]}px`));
  return target;
}

function coloured(target, camp) {
  target.classList.add("coloured");
  for (const theme of ["light", "dark"]) {
    for (const [part, colour] of Object.entries(camp[theme])) target.style.setProperty(`--${theme}-${part}`, colour);
  }
  return target;
}

// Gives the class to the chosen ones among the elements, and takes it from the others.
function mark(elements, className, chosen) {
  elements.forEach((each, k) => each.classList.toggle(className, chosen.includes(k)));
}

// The board, drawn from the faces and layouts that Puzzlescope wrote.

const SVG = "http://www.w3.org/2000/svg";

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
const nameplate = (name) => Object.assign(element("span", "name", name), { dir: "auto" });

function place(target, box) {
  ["left", "top", "width", "height"].forEach((side, k) => (target.style[side] = `${box[k]}px`));
  return target;
}

const cornerOf = (placed) => [parseFloat(placed.style.left), parseFloat(placed.style.top)];

function coloured(target, camp) {
  target.classList.add("coloured");
  for (const theme of ["light", "dark"]) {
    for (const [part, colour] of Object.entries(camp[theme])) target.style.setProperty(`--${theme}-${part}`, colour);
  }
  return target;
}

// A rule without words.
function pictogram(rule, camps) {
  const places = rule.camps.map((camp) => coloured(element("span", "place", icon(camps[camp].emblem)), camps[camp]));
  const verb = rule.foe || places.length ? icon("close-thick", "never") : icon("swap-horizontal-bold");
  const guard = rule.guard ? element("span", "attribute", icon(rule.guard), icon("shield", "badge")) : "";
  return element("span", "signs", icon(rule.icon), verb, rule.foe ? icon(rule.foe) : element("span", "places", ...places), guard);
}

// Gives the class to the chosen ones among the elements, and takes it from the others.
function mark(elements, className, chosen) {
  elements.forEach((each, k) => each.classList.toggle(className, chosen.includes(k)));
}

class Board {
  constructor(root, puzzle) {
    Object.assign(this, { root, puzzle });
    this.scenery = Object.assign(element("div", ""), { id: "scenery" });
    this.camps = puzzle.camps.map((camp) => {
      const banner = element("div", "banner", icon(camp.emblem), nameplate(camp.name), ...camp.bans.map(banSign));
      return coloured(element("div", "camp", banner), camp);
    });
    this.cards = puzzle.items.map((item, k) => this.card(item, k / puzzle.items.length));
    // A button is on its new seat at once, so that a quick tap finds it. Only its card takes time to follow.
    this.buttons = this.cards.map((card) => element("button", "", card));
    this.buttons.forEach((button, k) => button.setAttribute("aria-label", puzzle.items[k].name));
    root.append(this.scenery, ...this.buttons);
  }

  card(item, turn) {
    const there = this.puzzle.camps[item.destination] || this.puzzle.anywhere;
    const badge = item.carrier ? "swap-horizontal-bold" : item.guard && "shield";
    const card = element(
      "span",
      "card",
      element("span", "attribute", icon(item.icon), badge ? icon(badge, "badge") : ""),
      element("span", "words", nameplate(item.name), element("span", "kind", item.attribute)),
      element("span", "tag", icon(there.emblem, "emblem"), icon("check-bold", "tick")),
    );
    card.classList.toggle("ruled", item.ruled);
    card.classList.toggle("carrier", item.carrier);
    card.classList.toggle("free", item.destination === null);
    card.style.setProperty("--turn", turn);
    return coloured(card, there);
  }

  // Takes the layout that was made for the most similar room, and scales it to this one.
  fit(game) {
    const stage = this.root.parentElement;
    const scrolled = window.scrollY;
    stage.style.minHeight = "";
    const room = [stage.clientWidth, stage.clientHeight];
    const misfit = (layout) => Math.hypot(...room.map((side, k) => (2 - k) * Math.log(side / layout.room[k])));
    const layout = this.puzzle.layouts.reduce((best, next) => (misfit(next) < misfit(best) ? next : best));
    const [width, height] = layout.size;
    this.scale = Math.min(room[0] / width, (room[1] * layout.growth) / height);
    if (height * this.scale > room[1] + 1) stage.style.minHeight = `${height * this.scale}px`;
    window.scrollTo(0, scrolled);
    const spare = [room[0] - width * this.scale, Math.max(0, room[1] - height * this.scale)];
    place(this.root, [spare[0] / 2, spare[1] / 2, width, height]).style.transform = `scale(${this.scale})`;
    if (layout === this.layout) return;
    this.layout = layout;
    this.root.className = `${layout.form.name} ${layout.growth > 1.3 ? "scrolls" : ""}`;
    for (const part of ["header", "padding"]) this.root.style.setProperty(`--${part}`, `${layout.form[part]}px`);
    this.drawScenery(layout);
    this.show(game, false);
    this.shrinkNames();
  }

  drawScenery(layout) {
    const tube = layout.linkWidth;
    this.links = layout.links.map(({ way }) => {
      const lines = (tube > 5 ? ["", "sparks"] : [""]).map((role) => shape("polyline", { class: role, points: way }));
      const pads = [way[0], way[way.length - 1]].map(([cx, cy]) => shape("circle", { cx, cy, r: tube * 1.25 }));
      return shape("g", {}, ...lines, ...pads);
    });
    const low = (axis) => Math.min(...layout.camps.map((box) => box[axis])) - 9;
    const span = (axis) => Math.max(...layout.camps.map((box) => box[axis] + box[axis + 2])) + 9 - low(axis);
    const ground = place(element("div", layout.allLinked ? "ground linked" : "ground"), [
      low(0),
      low(1),
      span(0),
      span(1),
    ]);
    const campOf = (seat) => this.puzzle.camps[this.puzzle.items[seat].origin];
    this.scenery.replaceChildren(
      layout.allLinked || layout.form.name === "square" ? ground : "",
      shape("svg", { class: "links", style: `--tube: ${tube}px`, "aria-hidden": true }, ...this.links),
      ...this.camps.map((camp, k) => place(camp, layout.camps[k])),
      ...layout.seats.map((box, seat) => coloured(place(element("div", "seat"), box), campOf(seat))),
      ...layout.bans.map(({ box, icons }) => place(element("div", "bans", ...icons.map(banSign)), box)),
    );
  }

  shrinkNames() {
    const overflows = (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2;
    let names = [...this.root.querySelectorAll(".name")];
    for (const name of names) name.style.fontSize = "";
    for (const size of [12, 11, 10, 9]) {
      names = names.filter(overflows);
      for (const name of names) name.style.fontSize = `${size}px`;
    }
  }

  show(game, gliding = true) {
    const { state, seats } = game;
    this.puzzle.items.forEach((item, k) => {
      const home = state[k] === item.destination;
      const there = this.puzzle.camps[item.destination];
      const route = home ? "home" : there ? `bound for ${there.name}` : "may end anywhere";
      const [button, seat] = [this.buttons[k], this.layout.seats[seats[k]]];
      const [x, y] = cornerOf(button);
      place(button, seat);
      if (gliding && (x !== seat[0] || y !== seat[1])) this.glide(k, [x - seat[0], y - seat[1]]);
      this.cards[k].classList.toggle("home", home);
      // A title is both the tooltip and what a screen reader says after the name.
      button.title = `${item.described}, at ${this.puzzle.camps[state[k]].name}, ${route}`;
    });
    this.root.classList.toggle("won", game.won);
  }

  // Brings a card to its button, from so far away and from wherever it was dragged.
  glide(item, from = [0, 0]) {
    const card = this.cards[item];
    const dragged = card.style.translate.split(" ").map(parseFloat);
    const translate = from.map((offset, axis) => `${offset + (dragged[axis] || 0)}px`).join(" ");
    card.style.translate = "";
    const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 300;
    card.animate({ translate: [translate, "0 0"], zIndex: [3, 3] }, { duration, easing: "ease-out" });
  }

  flashLink(ends) {
    const link = this.links[this.layout.links.findIndex((each) => ends.every((end) => each.ends.includes(end)))];
    link?.classList.add("lit");
    setTimeout(() => link?.classList.remove("lit"), 450);
  }
}

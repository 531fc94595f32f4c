// The board, drawn from the faces and layouts that Puzzlescope wrote.

// Beside a board that scrolls, so that a thumb can scroll it without touching a card.
const THUMB_MARGIN = 18;
// The size in pixels that a name keeps on a board that is scaled down, if it has the room.
const LEGIBLE = 11.5;

const middleOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];
// A strip's blank is a dash, and past its end there is nothing.
const entryText = (entry) => (entry === "" ? "–" : (entry ?? ""));

class Board {
  constructor(stage, puzzle) {
    Object.assign(this, { stage, puzzle });
    this.scenery = Object.assign(element("div", ""), { id: "scenery" });
    this.pointers = shape("svg", { id: "pointers", "aria-hidden": true });
    this.camps = puzzle.camps.map((camp) => {
      const banner = element("div", "banner", icon(camp.emblem), nameplate(camp.name), ...camp.bans.map(banSign));
      return coloured(element("div", "camp", banner), camp);
    });
    this.cards = puzzle.items.map((item, k) => this.card(item, k));
    // A button is on its new seat at once, so that a quick tap finds it. Only its card takes time to follow.
    this.buttons = this.cards.map((card) => element("button", "", card));
    this.buttons.forEach((button, k) => button.setAttribute("aria-label", puzzle.items[k].name));
    this.root = Object.assign(element("div", "", this.scenery, ...this.buttons, this.pointers), { id: "board" });
    this.root.setAttribute("role", "group");
    this.root.setAttribute("aria-label", "Board");
    this.extent = Object.assign(element("div", "", this.root), { id: "extent" });
    stage.replaceChildren(this.extent);
    stage.scrollTo(0, 0);
  }

  card(item, number) {
    const { camps, anywhere, items, strips } = this.puzzle;
    const there = camps[item.destination] || anywhere;
    const badges = [item.guard ? icon("shield", "badge") : "", item.carrier ? icon("swap-horizontal-bold", "badge") : ""];
    const face = element(
      "span",
      "face",
      element("span", "attribute", icon(item.icon), ...badges),
      element("span", "words", nameplate(item.name), element("span", "kind", item.subtitle)),
      element("span", "tag", icon(there.emblem, "emblem"), icon("check-bold", "tick")),
    );
    const stub = strips ? element("span", "stub", element("span", "number", number + 1), element("span", "letter")) : "";
    const card = element("span", "card", stub, face);
    card.classList.toggle("ruled", item.ruled);
    card.classList.toggle("carrier", item.carrier);
    card.classList.toggle("free", item.destination === null);
    card.style.setProperty("--turn", number / items.length);
    return coloured(card, there);
  }

  // Of the layouts that fit whole, takes the one made for the most similar room. If none does, the board scrolls.
  fit(game) {
    const { stage } = this;
    const { width: across, height: down } = stage.getBoundingClientRect();
    const wholeScale = ({ size }) => Math.min(across / size[0], down / size[1]);
    const misfit = ({ room }) => Math.hypot(2 * Math.log(across / room[0]), 1.5 * Math.log(down / room[1]));
    const fitting = this.puzzle.layouts.filter((layout) => wholeScale(layout) >= layout.leastScale);
    const scrolls = (this.scrolls = stage.classList.toggle("scrolls", !fitting.length));
    const layout = (scrolls ? this.puzzle.layouts : fitting).reduce((best, next) => (misfit(next) < misfit(best) ? next : best));
    const widthScale = (across - 2 * THUMB_MARGIN) / layout.size[0];
    this.scale = scrolls ? Math.max(layout.leastScale, Math.min(widthScale, 1)) : wholeScale(layout);
    const [width, height] = layout.size.map((side) => side * this.scale);
    Object.assign(this.extent.style, { width: scrolls ? `${width}px` : "", height: scrolls ? `${height}px` : "" });
    const spare = [stage.clientWidth - width, stage.clientHeight - height].map((room) => Math.max(room, 0) / 2);
    place(this.root, [...spare, ...layout.size]).style.transform = `scale(${this.scale})`;
    this.root.style.setProperty("--legible", `${LEGIBLE / this.scale}px`);
    if (layout !== this.layout) this.arrange(layout, game);
    for (const named of [this.cards, this.camps]) fitNames(named.map((each) => each.querySelector(".name")), this.scale);
  }

  arrange(layout, game) {
    this.layout = layout;
    this.root.className = layout.form;
    for (const [part, length] of Object.entries(layout.lengths)) this.root.style.setProperty(`--${part}`, `${length}px`);
    this.drawScenery(layout);
    this.show(game, false);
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
      layout.allLinked || layout.form === "square" ? ground : "",
      shape("svg", { class: "links", style: `--tube: ${tube}px`, "aria-hidden": true }, ...this.links),
      ...this.camps.map((camp, k) => place(camp, layout.camps[k])),
      ...layout.seats.map((box, seat) => coloured(place(element("div", "seat"), box), campOf(seat))),
      ...layout.bans.map(({ box, icons }) => place(element("div", "bans", ...icons.map(banSign)), box)),
    );
  }

  show(game, gliding = true) {
    const { state, letters } = game;
    const before = this.seats;
    this.seats = game.seats.map((seat) => this.layout.seats[seat]);
    this.puzzle.items.forEach((item, k) => {
      const [button, seat] = [this.buttons[k], this.seats[k]];
      place(button, seat);
      if (gliding && before[k] !== seat) this.glide(k, [before[k][0] - seat[0], before[k][1] - seat[1]]);
      this.cards[k].classList.toggle("home", state[k] === item.destination);
      // A title is both the tooltip and what a screen reader says after the name.
      button.title = `${item.described}, at ${this.puzzle.camps[state[k]].name}, ${game.routeOf(k)}`;
      if (!letters) return;
      const letter = Object.assign(this.cards[k].querySelector(".letter"), { textContent: entryText(letters[k]) });
      letter.style.setProperty("--letters", [...letter.textContent].length || 1);
      button.title += `. Card ${k + 1} shows ${letters[k] ?? "no letter"}${letters[k] === "" ? "a blank" : ""}`;
    });
    this.root.classList.toggle("won", game.won);
  }

  // Lights what a hint is about, and with no hint puts all that out.
  light({ items = [], camp = null, fullCamp = null, missingLink = null, refused = null } = {}) {
    const { camps } = this.layout;
    mark(this.cards, "hinted", [...items, ...(refused ?? [])]);
    mark(this.camps, "hinted", [camp, fullCamp]);
    this.pointers.replaceChildren(
      ...(camp === null || items.length > 1 ? [] : pointer(this.seats[items[0]], camps[camp], true)),
      ...(missingLink ? pointer(...missingLink.map((end) => camps[end]), false) : []),
      ...(refused ? pointer(...refused.map((item) => this.seats[item]), false) : []),
    );
    if (items.length) this.reveal(items[0]);
  }

  reveal(item) {
    this.buttons[item].scrollIntoView({ block: "nearest", inline: "nearest" });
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

// From the edge of one box to the edge of another: an arrow, or a dotted line that is crossed out.
function pointer(from, to, allowed) {
  const [[x, y], end] = [middleOf(from), middleOf(to)];
  const [dx, dy] = [end[0] - x, end[1] - y];
  const inside = ([, , width, height]) => Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy));
  if (inside(from) + inside(to) >= 1) return [];
  const length = Math.hypot(dx, dy);
  const [first, last] = [inside(from), 1 - inside(to)].map((share) => share * length);
  const transform = `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  const stroke = (role, d) => shape("path", { class: role, d, transform });
  if (allowed) return [stroke("", `M${first} 0H${last}m-9 -8l9 8l-9 8`)];
  return [stroke("barred", `M${first} 0H${last}`), stroke("cross", `M${(first + last) / 2 - 7} -7l14 14m0 -14l-14 14`)];
}

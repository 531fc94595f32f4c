// Turns taps, drags and keys on the board into calls on the player: choose, pick, point, aim and swap.

// A press that moves less is a tap, wherever it ends.
const TAP_SLIP = { mouse: 8, finger: 18 };
const CLICK_FOLLOWS_WITHIN = 600;
const SCROLLING_EDGE = 44;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function watchPointers(player, signal) {
  const { stage, buttons } = player.board;
  const on = (target, kind, handle) => target.addEventListener(kind, handle, { signal, passive: false });
  const itemOf = (event) => buttons.indexOf(event.target.closest("button"));
  let press = null;
  let released = -Infinity;

  on(stage, "pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    press?.cancel();
    released = -Infinity;
    press = itemOf(event) < 0 ? null : new Press(player, itemOf(event), event);
  });
  on(stage, "pointermove", (event) => press?.owns(event) && press.move(event));
  for (const ending of ["pointerup", "pointercancel"]) {
    on(stage, ending, (event) => {
      if (!press?.owns(event)) return;
      if (ending === "pointerup") press.release(event);
      else press.cancel();
      [press, released] = [null, event.timeStamp];
    });
  }
  // After a quick drag, a browser would take the next tap for the stopping of a scroll.
  on(stage, "touchmove", (event) => press?.dragging && event.cancelable && event.preventDefault());

  // A browser sends no click for a tap that slips, so a press deals with its own. Keys and screen readers only click.
  on(stage, "click", (event) => {
    if (event.detail && event.timeStamp - released < CLICK_FOLLOWS_WITHIN) released = -Infinity;
    else if (itemOf(event) >= 0) player.choose(itemOf(event));
    else if (event.target !== stage) player.putDown();
  });

  buttons.forEach((button, item) => {
    on(button, "pointerenter", (event) => event.pointerType === "mouse" && player.point(item));
    on(button, "focus", () => button.matches(":focus-visible") && player.point(item));
    for (const leaving of ["pointerleave", "blur"]) on(button, leaving, () => player.point(null));
  });
}

// A finger or a mouse button, from when it goes down on a card.
class Press {
  constructor(player, item, first) {
    Object.assign(this, { player, board: player.board, item, first, pickedBefore: player.picked, dragging: false });
    // With another card picked, a finger on a board that scrolls is the browser's.
    this.mayDrag = first.pointerType === "mouse" || getComputedStyle(this.board.buttons[item]).touchAction === "none";
    this.board.buttons[item].setPointerCapture(first.pointerId);
  }

  owns(event) {
    return event.pointerId === this.first.pointerId;
  }

  move(event) {
    this.last = event;
    if (this.dragging) return this.follow();
    const moved = Math.hypot(event.clientX - this.first.clientX, event.clientY - this.first.clientY);
    if (!this.mayDrag || moved < TAP_SLIP[event.pointerType === "mouse" ? "mouse" : "finger"]) return;
    this.dragging = true;
    this.player.pick(this.item);
    this.board.cards[this.item].classList.add("dragged");
    this.follow();
    this.scrollAtEdges();
  }

  // The card shrinks and rides above the pointer, so that it hides neither its target nor itself under a finger.
  follow() {
    const { root, scale, seats, cards } = this.board;
    const [corner, [left, top, width, height]] = [root.getBoundingClientRect(), seats[this.item]];
    const x = (this.last.clientX - corner.left) / scale - left - 0.3 * width;
    const y = (this.last.clientY - corner.top) / scale - top - height - 14;
    cards[this.item].style.translate = `${x}px ${y}px`;
    const target = this.itemUnder(this.last);
    if (target !== this.target) this.player.aim((this.target = target) === this.item ? -1 : target);
  }

  scrollAtEdges() {
    const { stage } = this.board;
    if (!this.dragging || !this.board.scrolls) return;
    const { left, right, top, bottom } = stage.getBoundingClientRect();
    const speed = (at, low, high) => (Math.max(0, at - high + SCROLLING_EDGE) - Math.max(0, low + SCROLLING_EDGE - at)) / 4;
    stage.scrollBy(speed(this.last.clientX, left, right), speed(this.last.clientY, top, bottom));
    this.follow();
    requestAnimationFrame(() => this.scrollAtEdges());
  }

  itemUnder({ clientX, clientY }) {
    const under = document.elementsFromPoint(clientX, clientY);
    return this.board.buttons.findIndex((button) => under.includes(button));
  }

  release(event) {
    const { player, item } = this;
    const target = this.dragging ? this.itemUnder(event) : item;
    if (!this.dragging) player.choose(item);
    // Esc may have put the card down meanwhile.
    else if (player.picked === item) {
      if (target >= 0 && target !== item) player.swap([item, target]);
      else {
        player.pick(this.pickedBefore);
        if (target === item) player.choose(item);
        else if (this.pickedBefore === null) player.say("", "Nothing was swapped: drop a card on another card.");
      }
    }
    this.letGo();
  }

  cancel() {
    if (this.dragging) this.player.pick(this.pickedBefore);
    this.letGo();
  }

  letGo() {
    const card = this.board.cards[this.item];
    this.dragging = false;
    card.classList.remove("dragged");
    if (card.style.translate) this.board.glide(this.item);
  }
}

function watchKeys(player, signal) {
  const { board } = player;
  const handle = (event) => {
    const command = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (event.key === "Escape") player.putDown();
    else if (command === "y" || (command === "z" && event.shiftKey)) player.redo();
    else if (command === "z") player.undo();
    else if (event.key in ARROWS && !command && !event.altKey && !event.target.closest?.("#notes, #rules, #status")) {
      const from = board.buttons.indexOf(document.activeElement);
      const to = from < 0 ? (player.picked ?? 0) : arrowSteps(board.seats)[event.key][from];
      board.buttons[to].focus({ focusVisible: true });
    } else return;
    event.preventDefault();
  };
  addEventListener("keydown", handle, { signal });
}

// For each arrow key, where it leads from each seat: to the nearest that way, with a liking for those in line.
function arrowSteps(seats) {
  const items = [...seats.keys()];
  const nearest = (from, [dx, dy]) => {
    const costs = seats.map((seat) => {
      const [x, y] = [seat[0] - seats[from][0], seat[1] - seats[from][1]];
      const ahead = x * dx + y * dy;
      return ahead > 1 ? ahead + 2.5 * Math.abs(x * dy - y * dx) : Infinity;
    });
    return Math.min(...costs) < Infinity ? costs.indexOf(Math.min(...costs)) : from;
  };
  const steps = {};
  for (const [key, way] of Object.entries(ARROWS)) steps[key] = items.map((from) => nearest(from, way));
  const reachesAll = (first) => {
    const reached = new Set([first]);
    for (const item of reached) for (const step of Object.values(steps)) reached.add(step[item]);
    return reached.size === items.length;
  };
  if (items.every(reachesAll)) return steps;
  // Some seat is nobody's nearest, so Up and Down go through all of them, column by column.
  const order = [...items].sort((one, other) => seats[one][0] - seats[other][0] || seats[one][1] - seats[other][1]);
  const along = (by) => items.map((item) => order[order.indexOf(item) + by] ?? item);
  return { ...steps, ArrowUp: along(-1), ArrowDown: along(1) };
}

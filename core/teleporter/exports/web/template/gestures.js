// Turns clicks, drags and keys on the cards into calls on a player: choose, pick, point, aim and swap.

const DRAG_STARTS_AT = 8;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function watchCards(board, player) {
  board.buttons.forEach((button, item) => {
    watchDrags(board, player, item);
    button.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && player.point(item));
    button.addEventListener("pointerleave", () => player.point(null));
    button.addEventListener("focus", () => button.matches(":focus-visible") && player.point(item));
    button.addEventListener("blur", () => player.point(null));
    button.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      neighbour(board.buttons, button, ARROWS[event.key])?.focus();
    });
  });
}

function watchDrags(board, player, item) {
  const [button, card] = [board.buttons[item], board.cards[item]];
  let press = null;
  let dragged = false;

  const targetOf = ({ clientX, clientY }) => {
    const under = document.elementsFromPoint(clientX, clientY);
    return board.buttons.findIndex((other) => other !== button && under.includes(other));
  };

  button.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    [press, dragged] = [event, false];
    button.setPointerCapture(event.pointerId);
  });

  button.addEventListener("pointermove", (event) => {
    if (!press || (!dragged && Math.hypot(event.pageX - press.pageX, event.pageY - press.pageY) < DRAG_STARTS_AT))
      return;
    if (!dragged) player.pick(item);
    dragged = true;
    // The card shrinks and rides above the pointer, so that it hides neither its target nor itself under a finger.
    const corner = board.root.getBoundingClientRect();
    const x = (event.clientX - corner.left) / board.scale - button.offsetLeft - 0.3 * button.offsetWidth;
    const y = (event.clientY - corner.top) / board.scale - button.offsetTop - button.offsetHeight - 14;
    card.classList.add("dragged");
    card.style.translate = `${x}px ${y}px`;
    player.aim(targetOf(event));
  });

  for (const ending of ["pointerup", "pointercancel"]) {
    button.addEventListener(ending, (event) => {
      if (press && dragged) {
        const target = ending === "pointerup" ? targetOf(event) : -1;
        card.classList.remove("dragged");
        // Esc may have put the card down meanwhile.
        if (target >= 0 && player.picked === item) player.swap([item, target]);
        else player.pick(null);
        if (card.style.translate) board.glide(item);
      }
      press = null;
    });
  }

  // The end of a drag is a click too. One that a key made has no detail.
  button.addEventListener("click", (event) => (dragged && event.detail) || player.choose(item));
}

// The nearest button in a direction, with a liking for those in line.
function neighbour(buttons, button, [dx, dy]) {
  const costs = buttons.map((other) => {
    const [x, y] = cornerOf(other).map((along, axis) => along - cornerOf(button)[axis]);
    const ahead = x * dx + y * dy;
    return ahead > 1 ? ahead + 2.5 * Math.abs(x * dy - y * dx) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? buttons[costs.indexOf(least)] : null;
}

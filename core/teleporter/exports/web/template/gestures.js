// Turns clicks, drags and keys on the cards into calls on a player: choose, pick, point, aim and swap.

const DRAG_STARTS_AT = 8;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function watchCards(board, player) {
  board.cards.forEach((card, item) => {
    watchDrags(board, player, item);
    card.addEventListener("pointerenter", (event) => event.pointerType === "mouse" && player.point(item));
    card.addEventListener("pointerleave", () => player.point(null));
    card.addEventListener("focus", () => card.matches(":focus-visible") && player.point(item));
    card.addEventListener("blur", () => player.point(null));
    card.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS) || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      neighbour(board.cards, card, ARROWS[event.key])?.focus();
    });
  });
}

function watchDrags(board, player, item) {
  const card = board.cards[item];
  let press = null;
  let dragged = false;

  const targetOf = ({ clientX, clientY }) => {
    const under = document.elementsFromPoint(clientX, clientY);
    return board.cards.findIndex((other) => other !== card && under.includes(other));
  };

  card.addEventListener("pointerdown", (event) => {
    if (event.button || !event.isPrimary) return;
    [press, dragged] = [event, false];
    card.setPointerCapture(event.pointerId);
  });

  card.addEventListener("pointermove", (event) => {
    if (!press || (!dragged && Math.hypot(event.pageX - press.pageX, event.pageY - press.pageY) < DRAG_STARTS_AT))
      return;
    if (!dragged) player.pick(item);
    dragged = true;
    // The card shrinks and rides above the pointer, so that it hides neither its target nor itself under a finger.
    const corner = board.root.getBoundingClientRect();
    const x = (event.clientX - corner.left) / board.scale - card.offsetLeft - 0.3 * card.offsetWidth;
    const y = (event.clientY - corner.top) / board.scale - card.offsetTop - card.offsetHeight - 14;
    card.classList.add("dragged");
    card.style.translate = `${x}px ${y}px`;
    player.aim(targetOf(event));
  });

  for (const ending of ["pointerup", "pointercancel"]) {
    card.addEventListener(ending, (event) => {
      if (press && dragged) {
        const target = ending === "pointerup" ? targetOf(event) : -1;
        card.classList.remove("dragged");
        card.style.translate = "";
        // Esc may have put the card down meanwhile.
        if (target >= 0 && player.picked === item) player.swap([item, target]);
        else player.pick(null);
      }
      press = null;
    });
  }

  // The end of a drag is a click too. One that a key made has no detail.
  card.addEventListener("click", (event) => (dragged && event.detail) || player.choose(item));
}

// The nearest card in a direction, with a liking for those in line.
function neighbour(cards, card, [dx, dy]) {
  const costs = cards.map((other) => {
    const [x, y] = [
      parseFloat(other.style.left) - parseFloat(card.style.left),
      parseFloat(other.style.top) - parseFloat(card.style.top),
    ];
    const ahead = x * dx + y * dy;
    return ahead > 1 ? ahead + 2.5 * Math.abs(x * dy - y * dx) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? cards[costs.indexOf(least)] : null;
}

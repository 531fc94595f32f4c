// The page around the board: what is picked, the status line, undo, the theme, and what the browser remembers.

const byId = (id) => document.getElementById(id);
const swapsIn = (count) => `${count} swap${count === 1 ? "" : "s"}`;

// A browser may refuse storage. The game then lasts until the page is closed.
function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`puzzlescope:${key}`));
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(`puzzlescope:${key}`, JSON.stringify(value));
  } catch {}
}

class Player {
  constructor(puzzle, board, ruleLines) {
    Object.assign(this, { puzzle, board, ruleLines, game: new Game(puzzle), picked: null });
    // The history holds the swaps that were undone too, for Redo.
    const stored = recall(puzzle.id);
    this.game.replay(Array.isArray(stored?.history) ? stored.history : []);
    this.history = this.game.swaps;
    board.fit(this.game);
    this.goTo(Number.isInteger(stored?.done) ? stored.done : 0);
  }

  get done() {
    return this.game.swaps.length;
  }

  choose(item) {
    if (this.picked === null) this.pick(item);
    else if (this.picked === item) this.pick(null);
    else this.swap([this.picked, item]);
  }

  pick(item) {
    const { buttons, cards } = this.board;
    this.picked = item;
    const others = item === null ? [] : [...cards.keys()].filter((other) => other !== item);
    mark(cards, "picked", [item]);
    mark(
      cards,
      "barred",
      others.filter((other) => this.game.objection([item, other])),
    );
    for (const className of ["blamed", "target"]) mark(cards, className, []);
    mark(this.ruleLines, "broken", []);
    buttons.forEach((button, k) => button.setAttribute("aria-pressed", k === item));
    this.point(null);
    if (item !== null) this.aim(-1);
    else if (this.game.won) this.celebrate();
    else
      this.say(
        "",
        this.done
          ? `Swapped ${this.namesOf(this.history[this.done - 1])}.`
          : "Drag a card onto another, or tap one and then the other.",
      );
  }

  // Says what dropping the picked card on another would do.
  aim(target) {
    if (this.picked === null) return;
    const pair = [this.picked, target];
    const objection = target < 0 ? null : this.game.objection(pair);
    mark(this.board.cards, "target", objection ? [] : [target]);
    if (objection) this.say("refused", `${objection.words}.`);
    else this.say("", target < 0 ? `Swap ${this.namesOf([this.picked])} with…` : `Swap ${this.namesOf(pair)}`);
  }

  // Shows where an item must go, and what it can't be with. A game that is won shows no warnings.
  point(item) {
    const shown = this.puzzle.items[this.picked ?? (this.game.won ? null : item)];
    mark(this.board.camps, "lit", [shown?.destination]);
    mark(this.board.cards, "clashing", shown?.clashes ?? []);
    mark(this.ruleLines, "lit", shown?.rules ?? []);
  }

  swap(pair) {
    const objection = this.game.objection(pair);
    if (objection) {
      this.pick(null);
      mark(this.board.cards, "blamed", objection.items);
      mark(this.ruleLines, "broken", [objection.rule]);
      this.say("refused", `${objection.words}.`);
    } else {
      this.board.flashLink(pair.map((item) => this.game.state[item]));
      this.history = [...this.game.swaps, pair];
      this.goTo(this.history.length);
    }
  }

  goTo(swaps) {
    this.game.swaps = this.history.slice(0, Math.max(swaps, 0));
    remember(this.puzzle.id, { history: this.history, done: this.done });
    byId("count").textContent = swapsIn(this.done);
    byId("undo").disabled = byId("restart").disabled = !this.done;
    byId("redo").disabled = this.done === this.history.length;
    this.board.show(this.game);
    this.pick(null);
  }

  celebrate() {
    const { par, parIsProven, closing } = this.puzzle;
    const [over, aim] = [this.done - par, parIsProven ? "par" : "the best known"];
    const result =
      par === null ? "" : over > 0 ? `, ${over} over ${aim}` : over ? `, better than ${aim}` : `: that is ${aim}`;
    const message = closing
      ? Object.assign(element("blockquote", "", this.game.closingMessage()), { dir: "auto" })
      : "";
    this.say("solved", icon("trophy"), `Solved in ${swapsIn(this.done)}${result}${over > 0 ? "." : "!"} `, message);
  }

  say(tone, ...content) {
    const status = byId("status");
    status.className = tone;
    status.replaceChildren(...content);
    // Smaller letters, since a higher line would move the board under a finger.
    status.classList.toggle("long", status.scrollHeight > status.clientHeight + 1);
  }

  namesOf(pair) {
    return pair.map((item) => this.puzzle.items[item].name).join(" with ");
  }
}

function fillPanel(puzzle) {
  const ruleLines = puzzle.rules.map((rule) => element("li", "", pictogram(rule, puzzle.camps), `${rule.sentence}.`));
  byId("description").textContent = puzzle.description;
  byId("par").textContent = puzzle.par === null ? "" : `${puzzle.parIsProven ? "Par" : "Best known"} ${puzzle.par}`;
  byId("par-sentence").textContent =
    `${puzzle.layouts[0].allLinked ? "Every two camps are linked. " : ""}${puzzle.parSentence}`;
  byId("rules").hidden = !ruleLines.length;
  byId("rules")
    .querySelector("ul")
    .append(...ruleLines);
  byId("solution").hidden = !puzzle.solution.length;
  byId("solution")
    .querySelector("ol")
    .append(...puzzle.solution.map((step) => element("li", "", step)));
  return ruleLines;
}

// The system's theme, until the player chooses the other.
function watchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = recall("dark");
  const apply = () =>
    byId("theme").setAttribute(
      "aria-pressed",
      document.documentElement.classList.toggle("dark", chosen ?? system.matches),
    );
  system.addEventListener("change", apply);
  byId("theme").addEventListener("click", () => {
    const dark = !(chosen ?? system.matches);
    remember("dark", (chosen = dark === system.matches ? null : dark));
    apply();
  });
  apply();
}

function start() {
  const puzzle = JSON.parse(byId("puzzle").textContent);
  watchTheme();
  const board = new Board(byId("board"), puzzle);
  const player = new Player(puzzle, board, fillPanel(puzzle));
  watchCards(board, player);
  const refit = () => board.fit(player.game);
  addEventListener("resize", refit);
  // A closing message takes room from the board.
  new ResizeObserver(refit).observe(document.querySelector("footer"));
  byId("undo").addEventListener("click", () => player.goTo(player.done - 1));
  byId("redo").addEventListener("click", () => player.goTo(player.done + 1));
  byId("restart").addEventListener("click", () => player.goTo(0));
  byId("stage").addEventListener("click", (event) => event.target.closest("button") || player.pick(null));
  addEventListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (event.key === "Escape") player.pick(null);
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    player.goTo(player.done + (key === "y" || event.shiftKey ? 1 : -1));
  });
}

start();

// Playing one puzzle: what is picked, swapping and going back, hints, and what the status line says of each.

class Player {
  constructor(puzzle) {
    Object.assign(this, { puzzle, picked: null, hintsGiven: 0, stored: new StoredGame(puzzle) });
    this.game = this.stored.game;
    this.panels = new Panels(puzzle);
    this.board = new Board(byId("stage"), puzzle);
    this.fit();
    this.show(this.stored.done ? `Your game goes on after ${swapsIn(this.stored.done)}.` : "");
  }

  fit() {
    const before = this.board.layout;
    this.panels.fit(this.board, this.game);
    if (before && before !== this.board.layout) {
      this.board.root.classList.toggle("picking", this.picked !== null);
      this.board.light(this.hint);
    }
    this.fitStatus();
  }

  choose(item) {
    if (this.picked === null) this.pick(item);
    else if (this.picked === item) this.pick(null);
    else this.swap([this.picked, item]);
  }

  putDown() {
    if (this.panels.opened) this.panels.open(null);
    else this.pick(null);
  }

  pick(item) {
    const { root, buttons, cards } = this.board;
    const others = item === null ? [] : [...cards.keys()].filter((other) => other !== item);
    [this.picked, this.hint] = [item, undefined];
    root.classList.toggle("picking", item !== null);
    mark(cards, "picked", [item]);
    mark(cards, "barred", others.filter((other) => this.game.objection([item, other])));
    for (const className of ["blamed", "target"]) mark(cards, className, []);
    for (const className of ["broken", "hinted"]) this.panels.markRules(className, []);
    buttons.forEach((button, k) => button.setAttribute("aria-pressed", k === item));
    this.board.light();
    this.point(null);
    if (item !== null) {
      this.panels.open(null);
      this.aim(-1);
    } else if (this.game.won) this.celebrate();
    else this.instruct();
  }

  instruct() {
    const goal = this.puzzle.description.trim() && `${GOAL} `;
    const scrolling = this.board.scrolls ? " The board scrolls." : "";
    const how = this.puzzle.strips ? "Tap two to swap. At par, the letters spell the answer." : "Drag a card onto another, or tap both.";
    this.say("", `${goal}${how}${scrolling}`);
  }

  // Says what dropping the picked card on another would do.
  aim(target) {
    const { picked, game } = this;
    if (picked === null) return;
    const objection = target < 0 ? null : game.objection([picked, target]);
    mark(this.board.cards, "target", objection ? [] : [target]);
    if (objection) this.say("refused", `${objection.words}.`);
    else if (target >= 0) this.say("", `Swap ${game.namesOf([picked, target])}`);
    else {
      const words = `${this.puzzle.items[picked].described} is ${game.routeOf(picked)}. Swap it with…`;
      this.say("", element("p", "", words), this.puzzle.strips ? stripOf(game, picked) : "");
    }
  }

  // Shows where an item must go, and what it can't be with. A game that is won shows no warnings.
  point(item) {
    const shown = this.puzzle.items[this.picked ?? (this.game.won || this.hint ? null : item)];
    mark(this.board.camps, "lit", [shown?.destination]);
    mark(this.board.cards, "clashing", shown?.clashes ?? []);
    this.panels.markRules("lit", shown?.rules ?? []);
  }

  swap(pair) {
    if (this.caughtUp()) return;
    const objection = this.game.objection(pair);
    if (objection) {
      this.pick(null);
      mark(this.board.cards, "blamed", objection.items);
      this.panels.markRules("broken", [objection.rule]);
      this.say("refused", `${objection.words}.`);
    } else {
      this.board.flashLink(pair.map((item) => this.game.state[item]));
      this.stored.add(pair);
      this.show(`Swapped ${this.game.namesOf(pair)}.`);
    }
  }

  undo() {
    const { stored } = this;
    if (this.caughtUp() || !stored.done) return;
    stored.goTo(stored.done - 1);
    this.show(`Took back the swap of ${this.game.namesOf(stored.history[stored.done])}.`);
  }

  redo() {
    const { stored } = this;
    if (this.caughtUp() || stored.done === stored.history.length) return;
    const back = stored.beforeRestart;
    stored.goTo(back || stored.done + 1);
    this.show(back ? `Brought back your ${swapsIn(back)}.` : `Swapped ${this.game.namesOf(stored.history[stored.done - 1])}.`);
  }

  restart() {
    const { stored } = this;
    if (this.caughtUp() || !stored.done) return;
    stored.goTo(0, stored.done);
    this.show(`Back at the start. Redo brings back your ${swapsIn(stored.beforeRestart)}.`);
  }

  // Shows what another tab has played, if it has. A move that was meant for the old board must then be dropped.
  caughtUp() {
    const behind = this.stored.load();
    if (behind) this.show(`Another tab went on with this game, which now has ${swapsIn(this.stored.done)}.`);
    return behind;
  }

  // Each press gives the next hint, and after the last the first again.
  giveHint() {
    const { hints } = this.puzzle;
    const number = this.hintsGiven++ % hints.length;
    this.panels.open(null);
    this.pick(null);
    this.board.light((this.hint = hints[number]));
    this.panels.markRules("hinted", this.hint.rules ?? []);
    const since = this.hint.items && this.stored.done ? ", from the start" : "";
    this.say("hint", element("p", "", element("b", "", `Hint ${number + 1} of ${hints.length}${since}: `), prose("span", "", this.hint.text)));
  }

  show(news) {
    const { done, history } = this.stored;
    byId("undo").disabled = byId("restart").disabled = !done;
    byId("redo").disabled = done === history.length;
    byId("next").classList.toggle("due", this.game.won);
    this.panels.show(this.game);
    this.board.show(this.game);
    this.pick(null);
    if (news && !this.game.won) this.say("", news);
  }

  celebrate() {
    const { game } = this;
    const { par, parIsProven, closing, strips } = this.puzzle;
    const [over, aim] = [game.swaps.length - par, parIsProven ? "par" : "the best known"];
    const result = par === null ? "!" : over > 0 ? `, ${over} over ${aim}.` : over ? `, better than ${aim}!` : `: that is ${aim}!`;
    const lines = [element("b", "", icon("trophy"), `Solved in ${swapsIn(game.swaps.length)}${result} `)];
    const withheld = closing?.needsPar && !game.wonAtPar;
    if (strips && game.wonAtPar) {
      const word = Object.assign(prose("span", "", game.word), { id: "answer" });
      lines.push(element("p", "", "The answer is ", word, " "));
    } else if (strips || withheld) {
      lines.push(element("p", "", `Make par to ${strips ? "get the answer" : "read how the story ends"}. `));
    }
    if (closing && !withheld) lines.push(prose("blockquote", "", game.closingMessage()));
    this.say("solved", ...lines);
  }

  say(tone, ...content) {
    byId("status").className = tone;
    byId("status").replaceChildren(...content);
    // One gesture may say several things, and only the last is seen.
    this.statusFits = false;
    queueMicrotask(() => this.statusFits || this.fitStatus());
  }

  // A long line covers the goal, all of it rather than half, and a longer one has smaller letters too.
  fitStatus() {
    const status = byId("status");
    this.statusFits = true;
    status.classList.remove("tall", "long");
    if (status.classList.contains("solved")) return;
    status.classList.toggle("tall", status.getBoundingClientRect().top < byId("description").getBoundingClientRect().bottom - 2);
    status.classList.toggle("long", overflows(status));
  }
}

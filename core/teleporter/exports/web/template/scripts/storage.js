// What the browser remembers. It may refuse storage, and a game then lasts until the page is closed.

const unstored = new Map();

function storedText(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`puzzlescope:${key}`);
  } catch {
    return null;
  }
}

function recall(key) {
  try {
    return JSON.parse(storedText(key));
  } catch {
    return null;
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(`puzzlescope:${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, JSON.stringify(value));
  }
}

// A game with the swaps that were undone. Every page of its puzzle, in any tab, stores it under the same key, as
// { history: all swaps, done: how many are made, beforeRestart: how many were, if Restart came last }.
class StoredGame {
  constructor(puzzle) {
    Object.assign(this, { id: puzzle.id, game: new Game(puzzle) });
    this.load();
  }

  get done() {
    return this.game.swaps.length;
  }

  // The fewest swaps of any win, or Infinity.
  get best() {
    const stored = recall(`best:${this.id}`);
    return Math.min(Number.isInteger(stored) && stored >= 0 ? stored : Infinity, this.game.won ? this.done : Infinity);
  }

  // What the last win at par spells. Its swaps are stored and not the word, since a new export may have another answer.
  get answer() {
    const game = new Game(this.game.puzzle);
    game.replay(recall(`par:${this.id}`));
    return game.puzzle.strips && game.wonAtPar ? game.word : "";
  }

  // Takes up what another tab has stored since this one last looked. Says whether there was anything.
  load() {
    if (storedText(this.id) === this.seen) return false;
    this.seen = storedText(this.id);
    const stored = recall(this.id);
    const count = (value) => (Number.isInteger(value) ? Math.max(0, Math.min(value, this.history.length)) : 0);
    this.game.replay(stored?.history);
    this.history = this.game.swaps;
    this.game.swaps = this.history.slice(0, count(stored?.done));
    this.beforeRestart = count(stored?.beforeRestart);
    return true;
  }

  add(swap) {
    this.history = [...this.game.swaps, swap];
    this.goTo(this.history.length);
  }

  goTo(done, beforeRestart = 0) {
    const bestBefore = this.best;
    this.game.swaps = this.history.slice(0, done);
    this.beforeRestart = beforeRestart;
    remember(this.id, { history: this.history, done: this.done, beforeRestart });
    this.seen = storedText(this.id);
    const best = Math.min(bestBefore, this.best);
    if (best < Infinity) remember(`best:${this.id}`, best);
    if (this.game.wonAtPar) remember(`par:${this.id}`, this.game.swaps);
  }
}

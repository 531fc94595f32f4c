// A game in progress. Whether a swap is allowed, and why not, is looked up in the tables that Puzzlescope wrote.

class Referee {
  constructor({ items, camps, verdicts }) {
    Object.assign(this, verdicts, { items, camps });
    for (const table of this.tables) {
      const entries = Object.entries(table.refused);
      table.reasonOf = new Map(entries.flatMap(([reason, keys]) => keys.split(" ").map((key) => [key, reason])));
    }
  }

  // Why two items may not trade places: words, the items that they are about, and the rule. Null if they may.
  objection(state, swap) {
    const ends = swap.map((item) => state[item]);
    let found = this.lookUp(this.crossings[ends[0]][ends[1]], swap, ends);
    const after = swapped(state, swap);
    for (const arriving of swap) {
      const camp = after[arriving];
      const others = [...after.keys()].filter((item) => item !== arriving && after[item] === camp);
      for (const table of this.holdings[camp]) found = found || this.lookUp(table, [arriving, ...others], [camp]);
    }
    return found;
  }

  lookUp(number, [first, ...others], camps) {
    const { letters, size, reasonOf } = this.tables[number];
    others.sort((one, other) => letters.charCodeAt(one) - letters.charCodeAt(other));
    const question = [first, ...others].slice(0, size);
    const reason = this.reasons[reasonOf.get(question.map((item) => letters[item]).join(""))];
    if (!reason) return null;
    const fill = ([what, k]) => (what === "camp" ? this.camps[camps[k]].name : this.items[question[k]][what]);
    return {
      words: reason.words.map((part) => (Array.isArray(part) ? fill(part) : part)).join(""),
      items: reason.items.map((k) => question[k]),
      rule: reason.rule,
    };
  }
}

function swapped(places, [one, other]) {
  const after = [...places];
  [after[one], after[other]] = [places[other], places[one]];
  return after;
}

class Game {
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.referee = new Referee(puzzle);
    this.start = puzzle.items.map((item) => item.origin);
    this.swaps = [];
  }

  // Each item's camp.
  get state() {
    return this.swaps.reduce(swapped, this.start);
  }

  // Each item's seat. A seat has the number of the item that starts on it.
  get seats() {
    return this.swaps.reduce(swapped, [...this.start.keys()]);
  }

  get won() {
    return this.state.every((camp, item) => [null, camp].includes(this.puzzle.items[item].destination));
  }

  get wonAtPar() {
    return this.won && this.puzzle.par !== null && this.swaps.length <= this.puzzle.par;
  }

  // How often each item has been teleported.
  get trips() {
    const trips = this.start.map(() => 0);
    for (const item of this.swaps.flat()) trips[item] += 1;
    return trips;
  }

  // Each card's first entry that is not crossed off, if it has one left. Null for a puzzle without strips.
  get letters() {
    return this.puzzle.strips && this.trips.map((made, item) => this.puzzle.strips[item][made]);
  }

  get word() {
    return this.letters.join("");
  }

  namesOf(swap) {
    return swap.map((item) => this.puzzle.items[item].name).join(" with ");
  }

  routeOf(item) {
    const { destination } = this.puzzle.items[item];
    if (destination === null) return "free to end anywhere";
    return this.state[item] === destination ? "home" : `bound for ${this.puzzle.camps[destination].name}`;
  }

  objection(swap) {
    return this.referee.objection(this.state, swap);
  }

  // Keeps as much of a stored game as is a game of this puzzle.
  replay(swaps) {
    let state = this.start;
    this.swaps = [];
    for (const swap of Array.isArray(swaps) ? swaps : []) {
      const isPair = Array.isArray(swap) && swap.length === 2 && swap.every((k) => Number.isInteger(k) && k in state);
      if (!isPair || this.referee.objection(state, swap)) break;
      this.swaps.push(swap);
      state = swapped(state, swap);
    }
  }

  // Only the swaps of a win collect the key.
  closingMessage() {
    const { links, tokens, locked } = this.puzzle.closing;
    let [key, state] = [0n, this.start];
    for (const swap of this.swaps) {
      const link = links.findIndex((ends) => swap.every((item) => ends.includes(state[item])));
      for (const item of swap) if (item in tokens) key ^= BigInt(tokens[item][link]);
      state = swapped(state, swap);
    }
    const mix = (value, shift, factor) => BigInt.asUintN(64, (value ^ (value >> shift)) * factor);
    const bytes = Uint8Array.from(atob(locked), (letter) => {
      key = BigInt.asUintN(64, key + 0x9e3779b97f4a7c15n);
      return letter.charCodeAt(0) ^ Number(mix(mix(key, 30n, 0xbf58476d1ce4e5b9n), 27n, 0x94d049bb133111ebn) >> 56n);
    });
    return new TextDecoder().decode(bytes).trim();
  }
}

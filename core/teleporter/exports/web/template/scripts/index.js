// A collection's index: a picture and the player's result for each puzzle, and the progress through them all.

// The start, without words.
function pictureOf(puzzle, layout) {
  const box = (role, [x, y, width, height]) => shape("rect", { class: role, x, y, width, height, rx: 9 });
  const sign = (role, name, around, side) => {
    const [x, y] = middleOf(around).map((along) => along - side / 2);
    return shape("use", { class: role, href: `#icon-${name}`, x, y, width: side, height: side });
  };
  const camps = layout.camps.map((whole, k) => {
    const banner = [...whole.slice(0, 3), layout.header];
    const emblem = sign("ink", puzzle.camps[k].emblem, banner, layout.header * 0.6);
    return coloured(shape("g", {}, box("floor", whole), box("solid", banner), emblem), puzzle.camps[k]);
  });
  const cards = layout.seats.map((seat, k) => {
    const { icon: name, destination, ruled } = puzzle.items[k];
    const there = puzzle.camps[destination];
    if (!there) return shape("g", {}, box("plain", seat), sign("", name, seat, 28));
    return coloured(shape("g", {}, box("solid", seat), sign("ink", ruled ? name : there.emblem, seat, 28)), there);
  });
  const links = layout.links.map(({ way }) => shape("polyline", { points: way }));
  return shape("svg", { viewBox: `0 0 ${layout.size.join(" ")}`, "aria-hidden": true }, ...links, ...camps, ...cards);
}

function resultOf(puzzle) {
  const { best, done, answer } = storedText(puzzle.id) ? new StoredGame(puzzle) : { best: Infinity, done: 0 };
  const aim = parLabel(puzzle);
  if (answer) return { kind: "at-par", sign: "star", words: prose("b", "", answer) };
  if (puzzle.parIsProven && best <= puzzle.par) return { kind: "at-par", sign: "star", words: "Solved at par" };
  if (best < Infinity) return { kind: "solved", sign: "check-bold", words: `Solved in ${best}${aim && ` · ${aim}`}` };
  return done ? { kind: "begun", sign: "circle-half-full", words: `Begun${aim && ` · ${aim}`}` } : { kind: "untried", words: aim };
}

class Index {
  constructor(collection, puzzles) {
    Object.assign(this, { collection, puzzles });
  }

  placeOf(number) {
    const { title } = this.collection.chapters.find((chapter) => chapter.puzzles.includes(number));
    return `${number + 1} of ${this.puzzles.length}${title && ` · ${title}`}`;
  }

  // `last` is the puzzle that the player has just left, if any.
  show(last) {
    if (!this.entries) this.build();
    this.showResults();
    this.entries[last]?.scrollIntoView({ block: "nearest" });
    this.entries[last]?.focus({ preventScroll: true });
  }

  build() {
    const { introduction, chapters, pictures } = this.collection;
    // A picture is drawn when it is about to be seen, so that a large collection opens as quickly as a small one.
    const draw = (sightings) => {
      for (const { target, isIntersecting } of sightings) {
        const k = this.entries.indexOf(target);
        if (isIntersecting && !target.firstChild.firstChild) target.firstChild.append(pictureOf(this.puzzles[k], pictures[k]));
      }
    };
    const watcher = new IntersectionObserver(draw, { rootMargin: "100%" });
    this.entries = this.puzzles.map((puzzle, k) => {
      const title = element("span", "title", element("i", "", `${k + 1} `), prose("span", "", puzzle.title));
      const entry = element("a", "entry", element("div", "picture"), title, element("span", "result"));
      watcher.observe(entry);
      return Object.assign(entry, { href: `#${k + 1}` });
    });
    const sections = chapters.map((chapter) => {
      const entries = element("div", "entries", ...chapter.puzzles.map((k) => this.entries[k]));
      return element("section", "", chapter.title && prose("h2", "", chapter.title), prose("p", "", chapter.introduction), entries);
    });
    [this.tally, this.onward] = [element("div", ""), element("a", "leading")];
    const progress = Object.assign(element("div", "", this.tally, this.onward), { id: "progress" });
    const credit = document.querySelector(".credit").cloneNode(true);
    credit.style.marginTop = "2em";
    byId("index").append(prose("p", "", introduction), progress, ...sections, credit);
  }

  showResults() {
    const results = this.puzzles.map(resultOf);
    results.forEach(({ kind, sign, words }, k) => {
      Object.assign(this.entries[k].lastChild, { className: `result ${kind}` }).replaceChildren(sign ? icon(sign) : "", words);
    });
    const kinds = results.map((result) => result.kind);
    const count = (kind) => kinds.filter((each) => each === kind).length;
    const bars = ["at-par", "solved"].map((kind) => {
      const bar = element("span", kind);
      bar.style.width = `${(100 * count(kind)) / kinds.length}%`;
      return bar;
    });
    const solved = element("b", "", `${count("at-par") + count("solved")} of ${kinds.length} solved`);
    this.tally.replaceChildren(solved, count("at-par") ? `, ${count("at-par")} at par` : "", element("div", "meter", ...bars));
    const unsolved = kinds.indexOf(count("begun") ? "begun" : "untried");
    const textContent = count("untried") === kinds.length ? "Start" : "Continue";
    Object.assign(this.onward, { hidden: unsolved < 0, href: `#${unsolved + 1}`, textContent });
  }
}

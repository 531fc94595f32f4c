// The page as a whole: its theme, its buttons, and whether it shows a puzzle or the index.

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

// In a collection, the address ends in the open puzzle's number, so that the browser's Back leads to the index.
class Page {
  constructor(puzzles, collection) {
    Object.assign(this, { puzzles, collection, index: collection && new Index(collection, puzzles), player: null });
    const actions = {
      undo: () => this.player.undo(),
      redo: () => this.player.redo(),
      restart: () => this.player.restart(),
      hint: () => this.player.giveHint(),
      rules: () => byId("unfold").disabled || this.player.panels.toggle("rules"),
      more: () => this.player.panels.toggle("notes"),
      close: () => this.player.panels.open(null),
      copy: () => this.player.panels.copySwaps(),
      next: () => this.go(this.number + 1),
      "to-index": () => this.go(-1),
    };
    for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);
    byId("next").hidden = !collection;
    addEventListener("resize", () => this.player?.fit());
    for (const kind of ["storage", "pageshow", "focus"]) {
      addEventListener(kind, () => (this.player ? this.player.caughtUp() : this.index.showResults()));
    }
    if (collection) addEventListener("hashchange", () => this.follow());
    this.follow();
  }

  // Any number that no puzzle has is the index.
  go(number) {
    location.hash = number in this.puzzles ? number + 1 : "all";
  }

  follow() {
    const { collection, puzzles, number: last } = this;
    this.number = collection ? Number(location.hash.slice(1)) - 1 : 0;
    const puzzle = puzzles[this.number];
    this.listening?.abort();
    this.listening = new AbortController();
    document.body.classList.toggle("playing", Boolean(puzzle));
    document.title = document.querySelector("h1").textContent = (puzzle ?? collection).title;
    byId("to-index").hidden = !(collection && puzzle);
    byId("place").textContent = collection && puzzle ? this.index.placeOf(this.number) : "";
    this.player = puzzle ? new Player(puzzle) : null;
    if (!puzzle) return this.index.show(last);
    for (const watch of [watchPointers, watchKeys]) watch(this.player, this.listening.signal);
    if (last !== undefined) document.querySelector("h1").focus();
  }
}

watchTheme();
const dataIn = (script) => JSON.parse(script.textContent);
new Page([...document.querySelectorAll("script.puzzle")].map(dataIn), dataIn(byId("collection")));

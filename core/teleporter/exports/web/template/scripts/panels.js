// What stands around the board: the goal, the rules, the strips and the list of swaps.

const GOAL = "Bring each card to the camp on its tag.";
// Below this scale, the board needs the room more than the rules' sentences do.
const CRAMPED_SCALE = 0.8;

const parLabel = ({ par, parIsProven }) => (par === null ? "" : `${parIsProven ? "Par" : "Best known"} ${par}`);

// A rule without words.
function pictogram(rule, camps) {
  const places = rule.camps.map((camp) => coloured(element("span", "place", icon(camps[camp].emblem)), camps[camp]));
  const verb = rule.foe || places.length ? icon("close-thick", "never") : icon("swap-horizontal-bold");
  const guard = rule.guard ? element("span", "attribute", icon(rule.guard), icon("shield", "badge")) : "";
  return element("span", "signs", icon(rule.icon), verb, rule.foe ? icon(rule.foe) : "", ...places, guard);
}

function stripOf(game, item) {
  const made = game.trips[item];
  const entry = (text, k) => element(k < made ? "s" : k === made ? "mark" : "span", "", entryText(text));
  return element("span", "strip", ...game.puzzle.strips[item].map(entry));
}

function fillList(section, lines) {
  byId(section).querySelector("ul, ol").replaceChildren(...lines);
}

class Panels {
  constructor(puzzle) {
    this.puzzle = puzzle;
    const { rules, camps, parSentence, description, solution } = puzzle;
    this.ruleLines = rules.map((rule) => element("li", "", pictogram(rule, camps), element("span", "sentence", `${rule.sentence}.`)));
    fillList("rules", this.ruleLines);
    fillList("solution", solution.map((step) => element("li", "", step)));
    byId("unfold").firstChild.textContent = `${rules.length} rule${rules.length === 1 ? "" : "s"}`;
    byId("description").textContent = description.trim() || GOAL;
    byId("story").querySelector("h2").textContent = puzzle.title;
    byId("story").querySelector("p").textContent = description;
    byId("par").textContent = parLabel(puzzle);
    byId("par-sentence").textContent = `${puzzle.layouts[0].allLinked ? "Every two camps are linked. " : ""}${parSentence}`;
    const shown = { rules: rules.length, solution: solution.length, strips: puzzle.strips, hint: puzzle.hints.length };
    for (const [id, wanted] of Object.entries(shown)) byId(id).hidden = !wanted;
    byId("solution").open = false;
    this.open(null);
  }

  // Folds the rules if they would be cut off, or would take room that the board or the goal needs.
  fit(board, game) {
    const [rules, stage] = [byId("rules"), byId("stage")];
    const scrolled = [stage.scrollLeft, stage.scrollTop];
    rules.classList.remove("folded");
    board.fit(game);
    const limited = getComputedStyle(rules).maxHeight !== "none";
    const underBoard = rules.offsetLeft === stage.offsetLeft;
    const cramping = underBoard ? board.scale < CRAMPED_SCALE : overflows(byId("description"));
    const folded = limited && (overflows(rules) || (cramping && this.ruleLines.length > 1));
    if (rules.classList.toggle("folded", folded)) board.fit(game);
    stage.scrollTo(...scrolled);
    byId("unfold").disabled = !folded;
    byId("story").hidden = ![byId("description"), document.querySelector("h1")].some(overflows);
  }

  // Opens "rules" or "notes" over the board, or neither.
  open(part) {
    this.opened = part;
    for (const [id, opener] of Object.entries({ rules: "unfold", notes: "more" })) {
      byId(opener).setAttribute("aria-expanded", byId(id).classList.toggle("open", id === part));
    }
  }

  toggle(part) {
    this.open(this.opened === part ? null : part);
  }

  markRules(className, rules) {
    mark(this.ruleLines, className, rules);
    const line = this.ruleLines[rules[0]];
    if (line && className !== "lit") line.scrollIntoView({ block: "nearest", inline: "center" });
  }

  show(game) {
    const { items, strips } = this.puzzle;
    byId("count").textContent = swapsIn(game.swaps.length);
    Object.assign(byId("copy"), { hidden: !game.swaps.length, textContent: "Copy" });
    fillList("swaps", game.swaps.map((swap) => element("li", "", `Swap ${game.namesOf(swap)}.`)));
    const stripLine = (item, k) => element("li", "", element("span", "", element("b", "", `${k + 1} `), item.name), stripOf(game, k));
    fillList("strips", strips ? items.map(stripLine) : []);
  }

  async copySwaps() {
    const list = byId("swaps").querySelector("ol");
    const text = [this.puzzle.title, ...[...list.children].map((line, k) => `${k + 1}. ${line.textContent}`)].join("\n");
    try {
      await navigator.clipboard.writeText(text);
      byId("copy").textContent = "Copied";
    } catch {
      // A page that is served without HTTPS has no clipboard, but it may copy what is selected.
      getSelection().selectAllChildren(list);
      const supply = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault());
      document.addEventListener("copy", supply, { once: true });
      byId("copy").textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
  }
}

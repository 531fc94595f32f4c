// Fits names into their plates, whatever the font, so that no two read alike.

const SMALLER_SIZES = [15, 14, 13, 12, 11, 10, 9];
const LEAST_EASY_PIXELS = 10;

// Letters get smaller while they are easy to read, then narrower, then smaller still. Then words are broken, and only
// then is anything left out.
function fitNames(plates, scale) {
  for (const plate of plates) {
    Object.assign(plate, { textContent: plate.whole, className: "name" }).style.fontSize = "";
  }
  const easySizes = SMALLER_SIZES.filter((size) => size * scale >= LEAST_EASY_PIXELS);
  let tight = shrinkToFit(plates, easySizes);
  for (const plate of tight) plate.classList.add("narrow");
  tight = shrinkToFit(tight, SMALLER_SIZES.slice(easySizes.length));
  for (const plate of tight) plate.classList.add("broken");
  cutToFit(tight, (plate) => plate.whole);
  for (const alike of readingAlike(plates)) {
    const shared = sharedStart(alike.map((plate) => plate.whole));
    cutToFit(alike, (plate) => (plate.whole.length > shared ? `…${plate.whole.slice(shared)}` : plate.whole));
  }
  cutToFit(readingAlike(plates).flat(), (plate) => `${plates.indexOf(plate) + 1} ${plate.textContent}`);
}

// Returns the plates that still overflow.
function shrinkToFit(plates, sizes) {
  let tight = plates.filter(overflows);
  for (const size of sizes) {
    const larger = tight.filter((plate) => parseFloat(getComputedStyle(plate).fontSize) > size);
    for (const plate of larger) plate.style.fontSize = `${size}px`;
    tight = tight.filter(overflows);
  }
  return tight;
}

// All plates are measured together, since each round of measuring lays the page out.
function cutToFit(plates, textOf) {
  for (const plate of plates) plate.textContent = textOf(plate);
  for (let tight = plates.filter(overflows); tight.length; tight = tight.filter(overflows)) {
    tight = tight.filter((plate) => [...plate.textContent].length > 2);
    for (const plate of tight) {
      const letters = [...plate.textContent];
      plate.textContent = `${letters.slice(0, Math.min(Math.floor(letters.length * 0.9) - 1, 60)).join("")}…`;
    }
  }
}

function readingAlike(plates) {
  const groups = new Map();
  for (const plate of plates) groups.set(plate.textContent, [...(groups.get(plate.textContent) ?? []), plate]);
  return [...groups.values()].filter((group) => group.length > 1);
}

// How much of their start the names have in common, in whole words unless that gives up much.
function sharedStart([first, ...others]) {
  let start = "";
  for (const letter of first) {
    if (!others.every((other) => other.startsWith(start + letter))) break;
    start += letter;
  }
  const words = start.lastIndexOf(" ") + 1;
  return start.length - words < 6 ? words : start.length;
}

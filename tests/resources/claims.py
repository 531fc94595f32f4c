"""What each level's text says of it, beyond its rules: the words, and a check of them.

What is said of the solution must hold for every shortest one. Each sentence of a closing line or a hint has a claim.
"""

from itertools import pairwise

from resources.levels import LEVELS, level_named
from tests.resources import checks
from tests.resources.checks import (
    all_move,
    always,
    at_some_time,
    gap_goes,
    goes,
    only_misplaced,
    only_unruled,
    par_is,
    passes,
    seats,
    stay,
    step_out,
    trade,
)
from tests.resources.study import study_of

_FARM = ["Orchard", "Barn", "Dairy", "Meadow", "Lane"]
_TWO_LAPS = gap_goes("7 43217 4561234 7")
_THREE_LAPS = gap_goes("985 2145 2365 4125 89")

# fmt: off
CLAIMS = {
    "lost-post": {
        "Three parcels, three wrong doors": lambda level: len(level.misplaced) == 3,
        "the last one delivers two": lambda level: {level.distance(state) for state in level.on_the_way[1]} == {2},
        "any two of them can trade places": lambda level: len(level.swaps(level.start)) == 3,
        "Three parcels took two swaps": par_is(2),
        "Any swap that takes a parcel to its own door is a good one": checks.any_delivery_is_good,
    },
    "cat-and-canary": {
        "they can pass each other": trade("Cat", "Canary"),
        "both changed rooms in one and the same swap": trade("Cat", "Canary"),
    },
    "make-way": {
        "The candle leaves first": always(lambda way: way.route("Lit Candle")[0] == "Bridge" and next(
            state for state in way.states if "Bridge" in (state["Ice Swan"], state["Fireworks"])
        )["Lit Candle"] != "Bridge"),
        "the tea urn never stirs": stay("Tea Urn"),
    },
    "three-camps": {
        "The Stirwand clashes with nothing": lambda level: "Quantum Stirwand" in level.unruled,
        "calls at every camp before it comes home": goes("Quantum Stirwand", "Beta", "Gamma", "Alpha", "Beta"),
    },
    "three-camps-variant": {
        "with two attributes and the start changed. It costs one more swap": checks.two_attributes_differ,
        "begins with a step back": checks.begins_with_a_setback,
        "Once more": lambda _level: checks.begins_with_a_setback(study_of(level_named("three-camps"))),
    },
    "room-at-the-inn": {
        "The cupboard holds one guest": seats("Cupboard", 1),
        "can’t just trade with the sun lamp": lambda level: not level.swap(level.start, "Aunt Mummy", "Sun Lamp"),
        "something harmless minds the cupboard in between": always(
            lambda way: way.kinds(way.visitors("Cupboard")) == ["Neutral"]
        ),
    },
    "three-captains": {
        "All three have boarded the wrong one": lambda level: len(level.misplaced & level.having("Captain")) == 3,
        "only ever trade places with another captain": lambda level: level.always(
            lambda way: all(len(swap & level.having("Captain")) != 1 for swap in way.swaps)
        ),
    },
    "divas": {
        "No dressing room is big enough for two stars": lambda level: frozenset(["Famous"]) in level.clash,
        "all four rooms are taken": lambda level: len(level.having("Famous", "Sharp")) == len(level.camps) == 4,
        "only trade with each other": lambda level: level.always(
            lambda way: all(len(swap & level.having("Famous", "Sharp")) != 1 for swap in way.swaps)
        ),
    },
    "waiting-room": {
        "The nervous bunny gives up": step_out("Nervous Bunny"),
        "one seat": seats("Waiting Room", 1),
        "three patients pass through": always(lambda way: len(way.visitors("Waiting Room")) == 3),
    },
    "food-chain": {
        "eats only the next one down": lambda level: level.clash == set(
            map(frozenset, pairwise(["Hungry", "Feathered", "Slimy", "Edible"]))
        ),
        "Somebody who was home already": checks.someone_steps_out,
    },
    "too-many-cooks": {"The flour and the jam were home all along": step_out("Flour", "Jam")},
    "last-chaperone": {
        "only three things": lambda level: len(level.having("Neutral")) == 3,
        "at least seven of the ten swaps move one of them": lambda level: level.par == 10
        and min(level.totals(lambda one, other: bool({one, other} & level.having("Neutral")))) == 7,
    },
    "branch-line": {
        "Only neighbouring stations are linked": lambda level: level.links == [(0, 1), (1, 2)],
        "passed through the middle station": passes("Sleeping Guard", "Middle Wallop"),
        "the band had to step aside": step_out("Brass Band"),
    },
    "ferry": {
        "Everything crosses by the ferry": lambda level: level.links_between("Near Bank", "Far Bank") == 2,
        "The goats are off the ferry before": always(checks.goats_leave_first),
    },
    "packing-peanuts": {
        "Nobody cares where the padding ends up": lambda level: level.having("Neutral")
        == {name for name, item in level.items.items() if "destination" not in item},
        "The vase was home, and still had to be moved": step_out("Ming-ish Vase"),
        "next door to the attic": lambda level: "Attic" in level.neighbours("Quarry"),
        "goes there the long way round": goes("Glass Harmonica", "Quarry", "Gallery", "Depot", "Attic"),
        "take different ways to the quarry": always(lambda way: way.route("Pet Anvil") != way.route("Opera Singer")),
        "one of them trades places with the harmonica": always(
            lambda way: any({"Glass Harmonica", item} in way.swaps for item in ("Pet Anvil", "Opera Singer"))
        ),
    },
    "baggage-hub": {
        "Every route goes through the hub": lambda level: all(0 in link for link in level.links),
        "Even the neck pillow": step_out("Neck Pillow"),
    },
    "ring-road": {
        "The bagpipes never budge from the short way": lambda level: stay("Bagpipes")(level)
        and level.neighbours("Foundry") & level.neighbours("Belfry") == {level.items["Bagpipes"]["destination"]},
        "goes three stops to get two along": lambda level: level.links_between("Foundry", "Belfry") == 2
        and level.always(lambda way: len(way.route("House of Cards")) == 4),
    },
    "night-train": {
        "Four carriages in a row": lambda level: level.links == [(0, 1), (1, 2), (2, 3)],
        "each took two passengers or parcels a carriage nearer home": lambda level: level.distance(level.start)
        == 2 * level.par,
    },
    "guard-dog": {
        "The dog leaves last": always(lambda way: ["Old Collie" in swap for swap in way.swaps] == [0, 0, 1]),
        "once the fox has gone": always(lambda way: way.states[-2]["Sly Fox"] == "Woods"),
    },
    "half-time": {
        "The referee never has to move": stay("The Referee"),
        "one player from each side waits at the centre": at_some_time("Centre Spot", "Eagle", "Lion", "Referee"),
        "the other two change ends": always(lambda way: ["Eagle", "Lion"] in map(way.kinds, way.swaps)),
    },
    "feeding-time": {
        "The tall tree has one seat": seats("Tall Tree", 1),
        "two penguins and a monkey take turns to wait there": always(
            lambda way: way.kinds(way.visitors("Tall Tree")) == ["Monkey", "Penguin", "Penguin"]
        ),
    },
    "changing-the-guard": {
        "The sentries only have to change posts": only_misplaced("Day Sentry", "Night Sentry"),
        "only once the jewels and the burglars have changed ends": checks.sentries_pass_last,
        "Then those all go back": step_out("Orb", "Sceptre", "Safecracker", "Cat Burglar"),
    },
    "lifeguard": {
        "first swims right out to the raft": goes(
            "The Lifeguard", "Shallows", "Reef", "Raft", "Reef", "Shallows", "Beach"
        ),
        "a jellyfish can be parked there": at_some_time("Raft", "Jellyfish", "Lifeguard", "Swimmer"),
    },
    "both-sides": {"both its counsel must leave their room": step_out("Senior Counsel", "Junior Counsel")},
    "no-dogs": {
        "The dog went by the newsagent’s": passes("Beagle", "Newsagent’s"),
        "the newspaper had to make way": step_out("Newspaper"),
    },
    "sticky-fingers": {
        "Even the sandwich helps, in the two rooms": always(
            lambda way: set(way.route("Jam Sandwich")) == {"Study", "Bedside", "Chapel"}
        ),
    },
    "pond-life": {
        "The pike waits in the tank": passes("Old Pike", "Tank"),
        "while the ponds are sorted out": always(
            lambda way: sum(state["Old Pike"] == "Tank" for state in way.states) > 1
        ),
        "both of the tank’s own minnows have to move": step_out("Tiddler", "Small Fry"),
    },
    "muddy-boots": {
        "Only the footstool can stand both": only_unruled("Footstool"),
        "goes to the boot room and back": goes(
            "Footstool", "Drawing Room", "Stairs", "Hall", "Boot Room", "Hall", "Stairs", "Drawing Room"
        ),
    },
    "before-dawn": {
        "short way to bed is through the church": lambda level: level.neighbours("Inn") & level.neighbours("Crypt")
        == {"Church"},
        "The long way is through the garlic market": passes("Tired Vampire", "Market"),
        "Every last clove has to move": all_move("Garlic"),
        "one vampire can get to bed": lambda level: level.having("Vampire") == {"Tired Vampire"} <= level.misplaced,
    },
    "bedtime-on-the-farm": {
        "Two goats are late": only_misplaced("Billy Goat", "Kid"),
        "twice round the farm": goes("Wheelbarrow", *_FARM, *_FARM, "Orchard"),
        "Only the wheelbarrow is welcome everywhere": only_unruled("Wheelbarrow"),
    },
    "weak-bridge": {
        "The elephant goes round by the station": passes("Elephant", "Station"),
        "the suitcase has to step out": step_out("Suitcase"),
    },
    "nothing-to-declare": {
        "through the customs house, while the officer is out": always(
            lambda way: {state["Customs Officer"] for state in way.states if state["Keg of Brandy"] == "Customs House"}
            == {"Cove"}
        ),
    },
    "china-shop": {
        "All the china goes out": step_out("Teapot", "Gravy Boat", "Soup Tureen"),
        "the bull goes through": passes("Prize Bull", "China Shop"),
    },
    "low-bridge": {
        "four links to get next door": lambda level: level.links_between("Boatyard", "Coal Wharf") == 1
        and level.always(lambda way: len(way.route("Coal Barge")) == 5),
        "the canoe, which fits anywhere": only_unruled("Canoe"),
        "goes right round the other way": goes(
            "Canoe", "Willows", "Old Mill", "Basin", "Boatyard", "Coal Wharf", "Willows"
        ),
    },
    "black-runs": {
        "Only the instructor can take every run and lift": only_unruled("Instructor"),
        "calls at every stop": always(lambda way: len(set(way.route("Instructor"))) == 5),
        "seven of the nine swaps": lambda level: (level.trips("Instructor"), level.par) == ({7}, 9),
    },
    "narrow-hatch": {
        "one hatch from home, but must first back away into the cargo bay": goes(
            "Laptop", "Airlock", "Cargo Bay", "Airlock", "Laboratory"
        ),
        "to let a magnet by": at_some_time("Airlock", "Magnetic"),
    },
    "special-delivery": {
        "Out, across and home again": always(lambda way: len(way.route("The Courier")) == 4),
        "three swaps do the work of one": only_misplaced("Lamp Oil", "New Sail"),
        "three swaps": par_is(3),
    },
    "milk-round": {"never takes the short cut": goes("Milk Float", *["Dairy", "Café", "School", "Garage"] * 2)},
    "valet-parking": {
        "The van takes three sides of a square": goes("Van", "Bay A", "Bay D", "Bay E", "Bay B"),
        "it needs both spaces": all_move("Space"),
    },
    "poltergeists": {"The ghost in the attic was home already": step_out("Old Ghost")},
    "sleight-of-hand": {
        "across the table": goes("White Rabbit", "Cabinet", "Table", "Top Hat"),
        "have to vanish, and then reappear": step_out("Bouquet", "Carrot"),
    },
    "harbour-tug": {
        "The tanker can’t get past the racing yacht": goes("Oil Tanker", "Harbour Mouth", "Marina", "Terminal"),
        "towed ahead of it, right round the harbour": goes(
            "Racing Yacht", "Marina", "Terminal", "Moorings", "Harbour Mouth", "Marina"
        ),
    },
    "three-puzzle": {
        "the one choice is which way": lambda level: all(len(level.neighbours(camp)) == 2 for camp in level.camps),
        "The tiles can only chase each other round": lambda level: {*map(len, map(level.swaps, level.seen()))} == {2},
        "One way round takes half as long as the other": lambda level: len(level.seen()) - level.par == 2 * level.par,
    },
    "frogs-and-toads": {
        "ever has to turn back": checks.never_turn_back,
        "After the first step, let the other side leap": checks.the_other_side_leaps,
    },
    "tricky-six": {
        "five times in six it can’t be solved": checks.one_in_six,
        "once round half of the ring, and then round all of it the other way": _TWO_LAPS,
        "Think in laps of the gap": _TWO_LAPS,
        "Two laps are enough, and both set out through Place 4": _TWO_LAPS,
        "the half with Places 2 and 3 first, and then round the whole ring the other way": _TWO_LAPS,
    },
    "four-knights": {
        "one ring in disguise": checks.is_one_ring,
        "each knight goes half way round": lambda level: level.par == level.distance(level.start) == 4 * 4,
        "the eight squares are one ring": checks.is_one_ring,
        "All four knights go the same way round it": checks.knights_go_one_way,
    },
    "eight-puzzle": {
        "Only three tiles are out of place": lambda level: len(level.misplaced) == 3,
        "Sixteen swaps": par_is(16),
        "just one way": lambda level: all(len(layer) == 1 for layer in level.on_the_way),
        "to the middle by way of Place 8, and take it back the same way": _THREE_LAPS,
        "three laps of four places each": _THREE_LAPS,
        "The first lap puts tiles 1, 3 and 6 in one corner": always(
            lambda way: {way.states[6][f"Tile {k}"] for k in (1, 3, 6)} == {"Place 2", "Place 3", "Place 6"}
        ),
        "The second turns those three round, and the third is the first one backwards": _THREE_LAPS,
    },
    "moving-day": {
        "Seventeen heaves": par_is(17),
        "every stick of furniture has been moved": all_move(),
        "The piano gets home at once": always(lambda way: way.states[2]["Piano"] == "Music Room"),
        "will have to leave again": goes("Piano", "Study", "Music Room", "Study", "Music Room"),
        "park it in the box room or the scullery": always(checks.gap_laps_while_bookcase_is_parked),
        "take the gap once round the other four rooms": always(checks.gap_laps_while_bookcase_is_parked),
    },
    "nannies": {
        "The nannies change shifts": only_misplaced("Strict Nanny", "Jolly Nanny"),
        "the long way": goes(
            "Pram", "Bandstand", "Sandpit", "Playhouse", "Swings", "Playhouse", "Sandpit", "Bandstand"
        ),
        "no two toddlers are left there while the nannies change": at_some_time("Swings", "Toddler", "Wheeled"),
    },
    "two-islands": {
        "a single link between the two": lambda level: [(a, b) for a, b in level.links if a < 3 <= b] == [(2, 3)],
        "Each pier has one seat": lambda level: seats("West Pier", 1)(level) and seats("East Pier", 1)(level),
        "fire can pass ice or powder there": checks.foes_trade_at_a_pier,
    },
    "the-butler-did-it": {
        "it happens in the kitchen, with a cake between them": at_some_time("Kitchen", "Aunt", "Aunt", "Cake"),
    },
    "dragons": {"The dragon waits in the armoury": passes("Polite Dragon", "Armoury")},
    "apprentice": {
        "Thirteen errands": par_is(13),
        "only once it is clear of spellbooks": always(checks.study_is_cleared),
        "take the thirsty wizard’s place": trade("The Apprentice", "Thirsty Wizard"),
        "the study must be clear of spellbooks by then": always(checks.study_is_cleared),
        "the Book of Frogs in the tower, and the Book of Storms in the cellar": always(checks.books_are_parked),
        "goes down by way of the study": goes("Book of Storms", "Tower", "Study", "Cellar", "Tower"),
        "the grey wizard must be in the cellar before it": always(
            lambda way: next(state for state in way.states if state["Book of Storms"] == "Cellar")["Grey Wizard"]
            == "Cellar"
        ),
    },
    "long-evening": {
        "No level takes more swaps": lambda level: level.par == max(each.par for each in LEVELS),
        "The spare mitten clashes with nothing": lambda level: "Spare Mitten" in level.unruled - level.misplaced,
        "in ten of the 26 swaps": checks.mitten_makes_ten_trips,
    },
}
# fmt: on

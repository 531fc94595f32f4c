"""What each level's text says of it, beyond its rules: the words, and a check of them.

What is said of the solution must hold for every shortest one.
"""

from itertools import pairwise

from resources.levels import LEVELS
from tests.resources import checks
from tests.resources.checks import all_move, always, goes, only_misplaced, par_is, passes, stay, step_out

_FARM = ["Orchard", "Barn", "Dairy", "Meadow", "Lane"]

# fmt: off
CLAIMS = {
    "lost-post": {
        "Three parcels, three wrong doors": lambda level: len(level.misplaced) == 3,
        "the last one delivers two": lambda level: {level.distance(state) for state in level.on_the_way[1]} == {2},
    },
    "cat-and-canary": {"they can pass each other": always(lambda way: {"Cat", "Canary"} in way.swaps)},
    "make-way": {
        "The candle leaves first": always(lambda way: way.route("Lit Candle")[0] == "Bridge" and next(
            state for state in way.states if "Bridge" in (state["Ice Swan"], state["Fireworks"])
        )["Lit Candle"] != "Bridge"),
        "the tea urn never stirs": stay("Tea Urn"),
    },
    "three-camps": {"had to go out and come back": checks.someone_steps_out},
    "three-camps-variant": {
        "with two attributes and the start changed. It costs one more swap": checks.two_attributes_differ,
        "begins with a step back": checks.begins_with_a_setback,
    },
    "room-at-the-inn": {
        "The cupboard holds one guest": lambda level: len(level.start[level.camps.index("Cupboard")]) == 1,
        "both used the cupboard": always(
            lambda way: all("Cupboard" in way.route(item) for item in ("Sun Lamp", "Aunt Mummy"))
        ),
    },
    "three-captains": {
        "All three have boarded the wrong one": lambda level: len(level.misplaced & level.having("Captain")) == 3,
        "only ever trade places with another captain": lambda level: level.always(
            lambda way: all(len(swap & level.having("Captain")) != 1 for swap in way.swaps)
        ),
    },
    "divas": {"No dressing room is big enough for two stars": lambda level: frozenset(["Famous"]) in level.clash},
    "waiting-room": {"Three patients pass through": always(lambda way: len(way.visitors("Waiting Room")) == 3)},
    "food-chain": {
        "eats only the next one down": lambda level: level.clash == set(
            map(frozenset, pairwise(["Hungry", "Feathered", "Slimy", "Edible"]))
        ),
        "Somebody who was home already": checks.someone_steps_out,
    },
    "too-many-cooks": {"The flour and the jam were home all along": step_out("Flour", "Jam")},
    "last-chaperone": {"only three things": lambda level: len(level.having("Neutral")) == 3},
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
    },
    "baggage-hub": {
        "Every route goes through the hub": lambda level: all(0 in link for link in level.links),
        "Even the neck pillow": step_out("Neck Pillow"),
    },
    "ring-road": {
        "goes three stops, to get two along": lambda level: level.links_between("Foundry", "Belfry") == 2
        and level.always(lambda way: len(way.route("House of Cards")) == 4),
    },
    "night-train": {
        "Four carriages in a row": lambda level: level.links == [(0, 1), (1, 2), (2, 3)],
        "Every passenger and parcel has changed carriage": lambda level: level.misplaced == set(level.items),
    },
    "guard-dog": {
        "The dog leaves last": always(lambda way: ["Old Collie" in swap for swap in way.swaps] == [0, 0, 1]),
    },
    "half-time": {"The referee never has to move": stay("The Referee")},
    "feeding-time": {
        "calls at the pool, then at the monkey house": goes(
            "Head Keeper", "Keeper’s Hut", "Pool", "Monkey House", "Keeper’s Hut"
        ),
    },
    "changing-the-guard": {
        "The sentries only have to change posts": only_misplaced("Day Sentry", "Night Sentry"),
        "everybody else had to move": all_move(),
    },
    "lifeguard": {
        "first swims all the way out to the raft": goes(
            "The Lifeguard", "Shallows", "Reef", "Raft", "Reef", "Shallows", "Beach"
        ),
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
        "The pike goes by way of the tank": passes("Old Pike", "Tank"),
        "the rubber duck sees all three waters": always(lambda way: len(set(way.route("Rubber Duck"))) == 3),
    },
    "muddy-boots": {
        "the long way to the boot room, and comes back the same way": goes(
            "Footstool", "Drawing Room", "Stairs", "Hall", "Boot Room", "Hall", "Stairs", "Drawing Room"
        ),
    },
    "before-dawn": {
        "short way to bed is through the church": lambda level: level.neighbours("Inn") & level.neighbours("Crypt")
        == {"Church"},
        "The long way is through the garlic market": passes("Tired Vampire", "Market"),
        "Every last clove has to move": all_move("Garlic"),
    },
    "bedtime-on-the-farm": {
        "Two goats are late": only_misplaced("Billy Goat", "Kid"),
        "twice round the farm": goes("Wheelbarrow", *_FARM, *_FARM, "Orchard"),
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
    },
    "black-runs": {
        "a figure of eight, and calls at every stop": goes(
            "Instructor", "Ski School", "Chalet", "Halfway Hut", "Summit", "Glacier", "Halfway Hut", "Chalet",
            "Ski School",
        ),
    },
    "narrow-hatch": {
        "Two things changed places": only_misplaced("Spacesuit", "Laptop"),
        "nothing on the station stayed still": all_move(),
    },
    "special-delivery": {
        "Out, across and home again": always(lambda way: len(way.route("The Courier")) == 4),
        "three swaps do the work of one": only_misplaced("Lamp Oil", "New Sail"),
    },
    "milk-round": {"never takes the short cut": goes("Milk Float", *["Dairy", "Café", "School", "Garage"] * 2)},
    "valet-parking": {
        "The van takes three sides of a square": goes("Van", "Bay A", "Bay D", "Bay E", "Bay B"),
        "it needs both spaces": all_move("Space"),
    },
    "poltergeists": {"The ghost in the attic was home already": step_out("Old Ghost")},
    "sleight-of-hand": {
        "One rabbit, one scarf": only_misplaced("White Rabbit", "Silk Scarf"),
        "ten passes": par_is(10),
        "The props in the wings never stir": stay("Lettuce", "Straw Boater"),
    },
    "harbour-tug": {
        "The tanker goes through the marina": passes("Oil Tanker", "Marina"),
        "every yacht is towed": all_move("Yacht"),
    },
    "three-puzzle": {
        "the one choice is which way": lambda level: all(len(level.neighbours(camp)) == 2 for camp in level.camps),
    },
    "frogs-and-toads": {"ever has to turn back": checks.never_turn_back},
    "tricky-six": {"five times in six it can’t be solved": checks.one_in_six},
    "four-knights": {
        "one ring in disguise": checks.is_one_ring,
        "each knight goes half way round": lambda level: level.par == level.distance(level.start) == 4 * 4,
    },
    "eight-puzzle": {
        "Only three tiles are out of place": lambda level: len(level.misplaced) == 3,
        "Sixteen swaps": par_is(16),
        "just one way": lambda level: all(len(layer) == 1 for layer in level.on_the_way),
    },
    "moving-day": {"Seventeen heaves": par_is(17), "every stick of furniture has been moved": all_move()},
    "nannies": {
        "The nannies change shifts": only_misplaced("Strict Nanny", "Jolly Nanny"),
        "the long way": goes(
            "Pram", "Bandstand", "Sandpit", "Playhouse", "Swings", "Playhouse", "Sandpit", "Bandstand"
        ),
    },
    "two-islands": {
        "a single link between the two": lambda level: [(a, b) for a, b in level.links if a < 3 <= b] == [(2, 3)],
    },
    "the-butler-did-it": {
        "The butler went everywhere": always(lambda way: len(set(way.route("The Butler"))) == 4),
        "moved the pig": step_out("Prize Pig", "The Butler"),
    },
    "dragons": {"The dragon waits in the armoury": passes("Polite Dragon", "Armoury")},
    "apprentice": {
        "Thirteen errands": par_is(13),
        "one wizard and one broom": only_misplaced("Thirsty Wizard", "Broom"),
    },
    "long-evening": {"No level takes more swaps": lambda level: level.par == max(each.par for each in LEVELS)},
}
# fmt: on

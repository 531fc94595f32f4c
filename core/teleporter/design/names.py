"""Names for generated puzzles."""

# fmt: off
CAMP_NAMES = (
    "Alpha", "Beta", "Gamma", "Delta", "Epsilon", "Zeta", "Eta", "Theta",
    "Iota", "Kappa", "Lambda", "Mu", "Nu", "Xi", "Omicron", "Pi",
)

# An item's name is one of its attribute's adjectives and a noun that no other item has.
ADJECTIVES = {
    "Neutral": ("Plain", "Spare", "Beige", "Sensible"),
    "Toxic": ("Leaking", "Fuming", "Glowing", "Expired"),
    "Edible": ("Candied", "Pickled", "Chocolate", "Toasted"),
    "Loud": ("Honking", "Yodelling", "Clanging", "Squeaky"),
    "Fragile": ("Glass", "Porcelain", "Paper", "Cracked"),
    "Terrifying": ("Haunted", "Cursed", "Fanged", "Looming"),
    "Guard": ("Watchful", "Stern", "Armoured", "Vigilant"),
    "Courier": ("Winged", "Wheeled", "Galloping", "Express"),
}

NOUNS = (
    "Anvil", "Banjo", "Barrel", "Bell", "Boot", "Broom", "Bucket", "Cactus", "Candle", "Chair", "Clock", "Comb",
    "Compass", "Crate", "Crown", "Doorknob", "Drum", "Duck", "Easel", "Fan", "Flask", "Fork", "Funnel", "Globe",
    "Glove", "Gnome", "Hammer", "Harp", "Helmet", "Hose", "Jar", "Kettle", "Key", "Kite", "Ladder", "Ladle",
    "Lamp", "Magnet", "Map", "Mirror", "Mop", "Oar", "Owl", "Piano", "Pillow", "Radio", "Rake", "Robot",
    "Rope", "Saddle", "Shovel", "Sled", "Sock", "Spoon", "Stapler", "Teapot", "Tent", "Toaster", "Trophy", "Tuba",
    "Umbrella", "Vase", "Wheel", "Wig",
)
# fmt: on

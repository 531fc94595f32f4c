"""The icon that pictures a word, where the icon font has none by that name, or one of something else."""

# An icon, and its words. Some are here because the font's own is a firm's logo, or a computer's part.
_PICTURES = """
circle-outline neutral normal plain | skull toxic poison poisonous dead cursed | ghost terrifying
pill placebo medicine | hand-heart helpful | food-apple edible apple fruit | bullhorn loud noisy
glass-fragile fragile glass | fire hot flammable ember dragon | snowflake frozen cold ice
paw hungry animal pet predator lion tiger bear fox
feather feathered poet writer | sleep sleepy | coffin undead zombie | white-balance-sunny bright | weight heavy
star-face famous diva vip | knife sharp butcher | silverware greedy | bomb explosive | snail slimy slow
shimmer blessed clean | auto-fix magic | scent smelly | dots-square gap space empty | checkbox-blank-outline tile
run-fast courier messenger fast | shield-account guard chaperone keeper | bat vampire | bow-arrow hunter
dog-side wolf wolves | music-clef-treble conductor | music musician opera | microphone-variant singer
drama-masks actor | fountain-pen-tip critic | dance-ballroom dancer | violin violinist | palette artist
chef-hat chef cook baker | room-service waiter | tractor farmer | medical-bag nurse | bandage patient sick
human-male-board teacher | school student pupil | human-child child children | sail-boat sailor boat ship
ship-wheel captain ferryman | sword soldier weapon armed | chess-knight knight | chess-king king | chess-queen queen
chess-bishop bishop | chess-rook rook | chess-pawn pawn | crown prince princess royal | wizard-hat wizard witch
emoticon-devil devil demon evil villain monster | police-badge police | robber thief thieves burglar | incognito spy
magnify detective | gavel judge lawyer | handcuffs prisoner | cross priest missionary monk holy | whistle referee coach
steering driver | airplane plane pilot flying | flask scientist acid | wrench engineer tool | pickaxe miner
account-hard-hat worker docker | rodent mouse mice rat | bird chicken hen | duck goose geese | bug insect ant
snake python | fruit-citrus lemon | leaf cabbage vegetable vegan herbivore | sprout plant | peanut nut
food-steak meat carnivore | baguette bread | cup milk drink | glass-wine wine | barley grain | weather-fog steam gas
water wet liquid | cube solid | package-variant-closed box crate parcel cargo | email letter | bag-suitcase luggage bag
cash money coin rich | treasure-chest treasure valuable precious | sofa furniture chair | table-furniture table
guitar-acoustic guitar | teddy-bear toy | van-utility van | magnet magnetic | flash electric | alert dangerous
biohazard contagious | chili-mild spicy | candy sweet sugar | clover lucky | lock locked secret | volume-off quiet
emoticon-angry angry | emoticon-happy happy | emoticon-sad sad | weather-night dark | eye-off invisible
french-fries chip | robot android | diamond-stone jewel gem | badge-account staff usher clerk
"""

_ENTRIES = (entry.split() for entry in _PICTURES.strip().replace("\n", "|").split("|"))
PICTURES = {word: icon for icon, *words in _ENTRIES for word in words}

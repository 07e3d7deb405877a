"""The words of a child's album. They come with its script."""

from mathdice_widgets.locales.catalogues import Words

ALBUM_WORDS = Words(
    "albums",
    {
        "albums": "Our albums",
        "own_album": "My album",
        "whose_album": "Tap your animal",
        "change_animal": "Change my animal",
        "pick_animal": "Choose your animal",
        "pick_look": "And its look",
        "this_one": "That's me!",
        # In the order of `LOOKS`, in animals.js.
        "looks": "Plain|Glasses|Bow|Party hat|Scarf|Flower",
        "is_new": "New!",
        "new_things": ("1 new thing!", "{count} new things!"),
        "new_badge": "A new badge!",
        "things_so_far": "{count} of {most}",
        "picture_text": "{scene}, with {count} of {most} things. {things}",
        "how_it_grows": "Play and keep trying, and your picture gets up to three things a day.",
        "earlier_picture": "The picture before",
        "later_picture": "The next picture",
        "step_came": "You came and had a go",
        "step_put_right": "You put it right",
        "step_stuck_at": "You stuck at it",
        "step_alone": "You did it by yourself",
        "act_mended": "Mender",
        "act_mended_how": "Try again, and put it right.",
        "act_mended_did": "You tried again, and put it right:",
        "act_only_one": "Explorer",
        "act_only_one_how": "Find an equation that nobody else finds.",
        "act_only_one_did": "Nobody else in your game found:",
        "act_family": "Family finder",
        "act_family_how": "Find all four facts of a family.",
        "act_family_did": "You found a whole fact family:",
        # The things are in the order of their pictures, in scenes.js.
        "garden": "My garden",
        "garden_things": "Flower|Tree|Butterfly|Toadstool|Cloud|Ladybird|Bird|House",
        "island": "My island",
        "island_things": "Shell|Palm tree|Kite|Sandcastle|Balloon|Crab|Bird|Beach hut",
        "reef": "My reef",
        "reef_things": "Coral|Seaweed|Fish|Starfish|Jellyfish|Crab|Submarine|Treasure chest",
        "planet": "My planet",
        "planet_things": "Crystal|Rocket|Star|Alien|Planet|Moon buggy|Flying saucer|Dome",
    },
)

"""What players are called when they aren't called by their own names."""

from mathdice_widgets.locales.catalogues import Words

ROBOTS = ["Robo", "Bolt", "Chip", "Gizmo", "Pixel"]

NAMES = Words(
    "names",
    {
        # In the order of their pictures in art.js.
        "animals": "Fox|Owl|Frog|Pig|Lion|Cat|Panda|Bear",
        "teams": "Foxes|Owls|Frogs|Pigs|Lions|Cats|Pandas|Bears",
        # A made-up name is one of each, so they must all agree. There are enough for a full room.
        "made_up": "{word} {thing}",
        "words": "Brave|Bright|Clever|Happy|Jolly|Kind|Lucky|Merry|Mighty|Quick|Shiny|Sunny|Super"
        "|Swift|Wise|Zippy",
        "things": "Acorn|Cloud|Comet|Dragon|Kite|Mango|Maple|Moon|Pebble|Planet|Rainbow|River"
        "|Rocket|Star|Thunder|Wave|Willow|Wizard|Melon|Pixie",
    },
)

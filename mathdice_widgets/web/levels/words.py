"""The words of the list of levels, and of its editor."""

from mathdice_widgets.locales.catalogues import Words

LEVEL_WORDS = Words(
    "levels",
    {
        "levels": "Levels",
        "levels_how": "Tap children to give them their own topic and supports. The wall and other children's devices don't show who has which. On one shared screen, players see each other's questions.",
        "levels_in_a_room": "A child on a class list keeps their level. Anybody else has it in this room.",
        "levels_need_children": "Nobody has joined yet.",
        "games_topic": "The game's topic",
        "change_all": "Change all",
        "change_group": "Change all: {title}",
        "give_level": ("Set the level of 1 child", "Set the level of {count} children"),
        "own_level": "Topic and supports",
        "topics_differ": "Their topics differ. Each keeps their own unless you tap one.",
        "topic_if_it_can": "A game that can't play this topic gives them its own.",
        "supports": "Supports",
        "support_time": "More time",
        "support_pictures": "Ten-frames or arrays",
        "support_aloud": "Reading aloud",
        "class_language": "The class's",
        "each_their_own": "As each has it",
        "save_level": "Save",
    },
)

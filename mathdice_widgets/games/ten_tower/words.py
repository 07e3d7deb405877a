"""All of Ten Tower's text, in English. The translations are in `locales/`."""

from pathlib import Path

from mathdice_widgets.locales.catalogues import Sentences, Words

_CATALOGUES = Path(__file__).with_name("locales")

WORDS = Words(
    "screens",
    {
        "title": "Ten Tower",
        "blurb": "Make 10 and stack your cubes. Don't let it fall!",
        "ten_tower": "Ten Tower",
        "race": "Pairs made",
        "by_round": "Tower by tower",
        "chart_points": "Pairs made",
        "chart_rounds": "Pairs, tower by tower",
        "chart_class_rounds": "The class's pairs on each tower",
        "chart_round": "Tower",
        "tall_tower": "{count} cubes high!",
        "a_pair": "A pair!",
        "build_again": "Build again!",
        "make_it": "Make {make}!",
        "facing": "{number} and what make {make}?",
        "wild": "Star",
        "wild_as": "Star, worth {number}",
        "name_wild": "What will your star be?",
        "drop": "Drop!",
        "pass": "Pass",
        "my_cubes": "My cubes",
        "cube_of": "Cube {number} of {count}",
        "passed": "Passed",
        "waiting": "Waiting",
        "in_pile": "{count} extra",
        "tower_height": ("The tower is 1 cube high", "The tower is {count} cubes high"),
        "tower_changed": "The tower changed! Look again.",
        "toppled": "Whoops! Take two more cubes.",
        "toppled_by": "Whoops! {name} takes two more cubes.",
        "tower_turns": "The tower turns. Make {make}!",
        "seen_from": "{name} sees this side",
        "hidden_cubes": ("1 hidden cube", "{count} hidden cubes"),
        "first_out": "{name} was the first with no cubes left.",
        "new_tower": "Here comes a new tower.",
        "extra_cube": "No cube makes {make}. Here comes an extra one!",
        "extra_cube_from": "Nobody has a move. {name} adds an extra cube.",
        "ten_frames": "Ten-frames",
        "fingers": "Show me on your fingers!",
        "fingers_in_tens": "Show me the tens on your fingers!",
        "whisper": "Whisper it to a partner!",
        "who_is_next": "Who's next?",
        "come_up": "Come on up, {name}!",
        "someone_else": "Someone else",
        "not_here": "Not here",
        "to_come": "{count} still to have a go",
        "hooray": "Hooray!",
        "pairs_made": "Our ways to make {make}",
        "class_total": "Together we have made",
        "points": ("1 pair", "{count} pairs"),
        "our_tower": "Our tower: {name}",
    },
    _CATALOGUES,
)
"""The text on its screens and charts. A key here overrides the shared text with the same key."""

SENTENCES = Sentences(
    "sentences",
    {
        "pair_makes": "{first} and {second} make {target}!",
        "makes_too_few": "{first} and {second} make {total}. We need more!",
        "makes_too_many": "{first} and {second} make {total}. That's too many!",
        "makes_take_one": "{first} and {second} make {total}. Take a cube and try again!",
        "look_first": "Look again, and then try.",
        "name_a_ten": "A star on a star! Choose a ten from 10 to {most}.",
        "tower_topic_for_klashe": "Ten Tower plays only pairs that make a total, such as 10. For this topic, choose Klashe.",
        "tower_topic_for_dice": "Ten Tower plays only pairs that make a total, such as 10. For this topic, choose Equation Dice.",
        "two_totals": "The topic is pairs that make {total}, but the game is set to make {make}. Choose one of the two.",
        "name_the_wild": "A star on a star! Choose a number from 1 to {most}.",
        "tower_changed": "The tower changed! Look again.",
        "not_your_turn": "Wait for your turn.",
        "not_your_cube": "That cube isn't in your hand.",
        "tallest_tower": ("Tallest tower: 1 cube", "Tallest tower: {count} cubes"),
    },
    _CATALOGUES,
)

MENU_WORDS = Words(
    "menu",
    {
        "way_class": "Whole class",
        "way_class_blurb": "One hand, and everyone has a go",
        "make": "Pairs that make",
        "mode": "Who moves",
        "mode_race": "Race",
        "mode_turns": "Take turns",
        "steady_hands": "Steady hands: no aiming",
        "play_on": "Play until everyone finishes",
        "change_starter": "A new starter each game",
        "ten_frames": "Ten-frames on the cubes",
        "hint_seconds": "A hint after",
        "no_hints": "No hints",
    },
    _CATALOGUES,
)

PRESET_BLURBS = Words(
    "presets",
    {
        "rulebook": "The game in the box: everyone races, and aims each cube.",
        "make5": "Pairs that make 5. Take turns, and nothing falls.",
        "kindergarten": "Take turns, youngest first. Nothing falls, and everyone finishes.",
        "grade1": "Take turns, youngest first, and aim each cube.",
        "make20": "A race with pairs that make 20.",
    },
    _CATALOGUES,
)

PAPER_WORDS = Words(
    "paper",
    {
        "needs": "Two to four players, and 30 cubes with a number or a star on four sides.",
        "rules": (
            "Take five cubes each, or seven if two play. A cube from the pile begins the tower."
            "|Look at the number on the top cube that faces you."
            "|Stack a cube so that its side towards you makes 10 with that number. Everyone plays at once."
            "|A star can be any number. Once it is used, it stays that number."
            "|If nobody can move, take turns to add a cube from the pile."
            "|If you knock the tower down, take two more cubes and begin a new tower."
            "|The first with no cubes left wins."
        ),
    },
    _CATALOGUES,
)
"""In a text that is a list, | separates the items."""

PROGRAMMERS = Sentences(
    "programmers",
    {
        "no_robots_in_class": "A whole class shares one hand, so there is no seat for a computer.",
    },
    None,
)

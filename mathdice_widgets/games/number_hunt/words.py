"""All of Number Hunt's text, in English. The translations are in `locales/`."""

from pathlib import Path

from mathdice_widgets.locales.catalogues import Sentences, Words

_CATALOGUES = Path(__file__).with_name("locales")

WORDS = Words(
    "screens",
    {
        "title": "Number Hunt",
        "blurb": "Four dice. Can we light every number?",
        "todays_hunt": "Today's hunt",
        "rolling": "Rolling the dice…",
        "roll": "Roll the dice",
        "the_dice": "The dice show {dice}",
        "the_board": "The numbers",
        "dark_number": "{number}, dark",
        "lit_number": ("{number}, lit in 1 way", "{number}, lit in {count} ways"),
        "lit_of": "{lit} of {all} lit",
        "to_go": "Only {count} to go!",
        "last_one": "Last one: {number}!",
        "some_numbers": (
            "{first} to {last}, 1 still dark",
            "{first} to {last}, {count} still dark",
        ),
        "stars": ("1 star", "{count} stars"),
        "your_way": "Your way",
        "tap_a_number": "Tap a number, then make it from the dice.",
        "make_it": "Can you make {number}?",
        "make_another": "{number} is lit: {ways}. Find another way!",
        "practice_lit": "You lit {number}!",
        "all_four": "Use all four dice",
        "hint": "Hint",
        "who_found": "Who is trying?",
        "add_minute": "+1 min",
        "end_hunt": "End the hunt",
        "end_sure": "End the hunt now?",
        "end_means": "The numbers that are still dark will be shown.",
        "end_yes": "Yes, end it",
        "latest": "Just found",
        "first_find": "Who will light the first one?",
        "all_lit": "Every number is lit!",
        "last_lit": "The last number",
        "some_lit": ("1 number lit, out of {all}", "{count} numbers lit, out of {all}"),
        "talk": "Talk about it",
        "still_dark": "Still hiding",
    },
    _CATALOGUES,
)

SENTENCES = Sentences(
    "sentences",
    {
        "number_lit": "You lit {one}!",
        "star_added": "A new way to {one}! It gets a star.",
        "way_known": "Yes! We have that way to {one} already. Can you find another?",
        "same_way": "You have that way to {one} already. Turning it round doesn't make a new one.",
        "which_number": "What does it make? Tap that number.",
        "hunt_needs_a_sign": "Make the number from two dice or more, with a sign between them.",
        "hunt_needs_a_way": "That's true! Now make one number, from two dice or more.",
        "dice_not_joined": "That's true, but here dice don't join to make {digit}. Put a sign between them.",
        "use_all_four": "That's true, but today we use all four dice.",
        "off_the_board": "That's true, but {one} isn't on the board.",
        "hunt_hint_dice": "You can make {one} with these dice: {dice}",
        "hunt_hint_signs": "Which signs fit? {puzzle}",
        "hunt_has_no_hints": "There are no hints in this hunt.",
        "hunt_has_no_board": "These dice make none of the numbers on the board. Choose others.",
        "talk_two_ways": "Both make {one}. What is the same, and what is different?",
        "talk_same_dice": "The same dice make {one} in two ways. Why do both work?",
        "talk_brackets": "Both make {one}. What would happen without the brackets?",
        "talk_only_way": "Is there another way to make {one}? How can you be sure?",
    },
    _CATALOGUES,
)

MENU_WORDS = Words(
    "menu",
    {
        "way_alone": "One pad for all",
        "way_alone_blurb": "Alone, or the class as one",
        "way_one_board": "All together",
        "way_one_board_blurb": "Try, then tap your name",
        "up_to": "Numbers up to",
        "seconds": "Time for the hunt",
        "no_timer": "No timer",
        "brackets": "Allow brackets",
        "use_all": "Use all four dice",
        "hints": "Hints",
    },
    _CATALOGUES,
)

PRESET_BLURBS = Words(
    "presets",
    {
        "rulebook": "1 to 20, with all four signs and brackets.",
        "grade1": "1 to 10, by adding and taking away.",
        "grade2": "1 to 20, by adding and taking away.",
        "grade3": "1 to 20, with all four signs.",
        "grade4": "1 to 30, with brackets too.",
        "grade5": "1 to 50, with bigger dice.",
        "grade6": "1 to 50, with powers and decimals (6.EE.A.1, 6.NS.B.3).",
        "grade7": "−9 to 30, with negative numbers too (7.NS.A.1, 7.NS.A.2).",
    },
    _CATALOGUES,
)

PAPER_WORDS = Words(
    "paper",
    {
        "print_hunt_blurb": "One roll, its numbers, and an answer key",
        "hunt_number": "Hunt {seed}",
        "hunters_name": "Name",
        "hunt_on_paper": "Make each number from two dice or more. Use a die only once in each.",
        "hunt_key": "Answer key",
        "hunt_key_about": "One way to each number. There are often others.",
        "needs": "Four dice, and the numbers 1 to 20 where everybody can see them.",
        "rules": (
            "Roll the four dice. Everybody is on the same side."
            "|Make a number from two dice or more, with + − × ÷ and brackets. Then ring it."
            "|Use a die only once in a calculation. Dice don't join to make a longer number."
            "|A different way to a number gives it a star. Turning a calculation round isn't different."
            "|Can you ring them all in five minutes? A few may be impossible."
        ),
    },
    _CATALOGUES,
)
"""In a text that is a list, | separates the items."""

PROGRAMMERS = Sentences(
    "programmers",
    {
        "targets_not_a_list": "targets takes a list of whole numbers, such as [4, 4, 10, 10], and this is of type {kind}.",
        "targets_too_many": "targets takes four numbers at most.",
        "targets_too_few": "targets needs two numbers or more.",
        "targets_too_big": "targets takes numbers of {limit} digits at most.",
        "targets_not_whole": "targets takes whole numbers from 0 up, and {value} isn't one.",
    },
    None,
)

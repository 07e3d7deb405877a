"""The text of the printed pages. In a text that is a list, | separates the items."""

from mathdice_widgets.locales.catalogues import Sentences, Words

PAPER_WORDS = Words(
    "paper",
    {
        "printables": "Printables",
        "print_rules": "Rules",
        "print_rules_blurb": "A page for each game",
        "sheet_grade": "The worksheet's grade",
        "sheet_seed": "Its number. The same number gives the same sheet.",
        "sheet_number": "Sheet {seed}",
        "pupils_name": "Name",
        "fill_the_boxes": "Fill in the boxes",
        "sign_between": "Between two numbers, write <, = or >.",
        "answer_key": "Answer key",
        "own_sheet": "Questions",
        "own_ways": "Show how you work it out.",
        "own_true_or_false": "True or false?",
        "own_make": "Make {target} in as many ways as you can.",
        "own_true": "True",
        "own_false": "False",
        "you_need": "You need",
        "to_play": "How to play",
        "for_example": "For example",
    },
)

PARENTS_WORDS = Words(
    "parents",
    {
        "family_title": "{name}'s maths",
        "dear_family": "Dear family, we have been playing maths games in class. Here is what they show so far, and how you can help.",
        "early_days": "It is early days: the games have asked only a few number facts, so your child may well know much more than this page shows.",
        "nothing_yet": "Dear family, this page follows number facts, such as 7 + 5. Our games have no answers to those from your child yet. Meanwhile, here is a game to try together.",
        "can_do_now": "To celebrate",
        "facts_known": ("number fact known so far", "number facts known so far"),
        "whole_tables": "From start to finish:",
        "now_right": "These were tricky before, and now they come out right:",
        "now_quicker": "These took some working out, and now they come quickly:",
        "knows": "Your child has shown us these, for example:",
        "also_knows": "Your child also knows these, for example:",
        "worked_out": "Your child worked these out without help:",
        "having_a_go": "Your child is having a go, and that is how every fact is learned.",
        "at_home": "To practise at home",
        "practise_tricky": "These are still being learned. Pick two or three for this week:",
        "practise_slow": "These come out right with some thought. Next is knowing them by heart:",
        "practise_ahead": "These would be good to try next:",
        "tip_add": "Roll two dice and add them. Ask “How did you do it?” Making 10 first often helps: 8 + 5 is 8 + 2 + 3.",
        "tip_subtract": "Count out some buttons, hide a few under a cup, and ask how many are hidden. Adding helps: 13 − 8 is 5 because 8 + 5 is 13.",
        "tip_multiply": "Write each question on a card, with its answer on the back, and take turns to ask. Start from an easy one: 6 × 7 is 5 × 7 and one more 7.",
        "tip_divide": "Share out buttons or pasta into equal piles. The times tables help: 24 ÷ 6 is 4 because 4 × 6 is 24.",
        "tip_pairs": "Agree on a total. One of you says a number, and the other says how many more make the total. Fingers and buttons are welcome.",
        "tip_any": "Roll two dice, and take turns to add or multiply them. Ask “How did you do it?”",
        "little_and_often": "A few cheerful minutes are plenty. Mistakes are part of learning.",
        "key_for_parents": "★ right and quick   ✓ right   ○ on the way   An empty square hasn't come up in the games yet.",
    },
)

PROGRAMMERS = Sentences(
    "programmers",
    {
        "misspelt_printable": "There is nothing to print called {name}. Did you mean {close}?",
        "printable_has_no_length": "{name} has a fixed length. --questions goes with: {known}.",
        "printable_has_no_notation": "{name} has no negatives, powers or decimals. Those go with: {known}.",
        "printable_has_no_topic": "{name} is the same for every topic. A topic goes with: {known}.",
        "unknown_printable": "There is nothing to print called {name}. Choose from: {known}.",
    },
    None,
)

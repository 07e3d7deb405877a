"""What is said about a prompt, and the titles of the ways that have no steps of their own."""

from mathdice_widgets.locales.catalogues import Sentences

SENTENCES = Sentences(
    "talk",
    {
        "prompt_ways": "A number talk needs a calculation with no gap, like “talk: 38 + 25”.",
        "prompt_make": "“Make” needs one number, like “make 24”.",
        "talk_side_missing": "Something is missing. Put a number on each side of the = sign.",
        "talk_only_equals": "Use = here, and leave out < and >.",
        "talk_empty": "Show your way with numbers and signs.",
        "talk_copied": "That's the question again. What did you do first in your head?",
        "talk_only_answer": "Now show how you got there. What did you do first?",
        "talk_only_target": "That's the number itself. Make it from other numbers.",
        "talk_step": "Look at this step again: {step}. What does {one} make?",
        "talk_too_much": "{one} makes {value}. That's more than {other}. Where did the extra come from?",
        "talk_too_little": "{one} makes {value}. That's less than {other}. What is still missing?",
        "talk_wrong_way": "You changed a number to make it easier. Should you add {a} or take {a} away to put it right?",
        "talk_put_right": "You used {a} in place of {b}. What must you do to put that right?",
        "talk_make_more": "{one} makes {value}. How could you change it to make {other}?",
        "talk_yes": "Yes, that way works!",
        "talk_yes_in_steps": "Your way works! = means “is the same as”, so we write each step by itself: {steps}",
        "talk_made": "Yes! Can you find another way?",
        "talk_again": "You already have that way. Find a new one!",
        "way_another": "Another way",
        "way_make_round": "Make a round number",
        "way_make_whole": "Make a whole",
        "way_constant_difference": "Keep the same gap",
        "way_double_and_halve": "Double one, halve the other",
        "way_factors": "Use factors",
        "way_easier_number": "Use 10 or 100, then put it right",
        "way_same_quotient": "Change both numbers alike",
        "way_other_form": "Write the number another way",
        "way_from_the_whole": "Take a part from the whole",
    },
)

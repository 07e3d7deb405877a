"""The words of the lessons' warm-ups."""

from mathdice_widgets.locales.catalogues import Words

LESSON_WORDS = Words(
    "lessons",
    {
        # The ten-frame
        "frame_prompt": "Tap a box to fill the frame up to there.",
        "frame_box": "Fill up to {count}",
        "frame_question": "{count} and how many more make {size}?",
        "frame_answer": "{count} and {rest} make {size}!",
        # The balance
        "left_side": "The left side",
        "right_side": "The right side",
        "balance_level": "It balances! Both sides make the same.",
        "balance_left": "The left side is more. Can you make it balance?",
        "balance_right": "The right side is more. Can you make it balance?",
        "clear": "Clear",
        # A fact family
        "family_prompt": "Which equations can these three numbers make?",
        "family_fact": "Show equation {number}",
        "first_number": "The first number",
        "second_number": "The second number",
        # Steps
        "calculation": "A calculation",
        "steps_prompt": "Which part comes first?",
        "next_step": "Next step",
        "why_brackets": "Brackets first",
        "why_times": "× and ÷ before + and −",
        "why_left": "From left to right",
        "steps_last_prompt": "What does it make?",
        "why_exponent": "The exponent first",
        "why_power": "A power",
        "why_powers_first": "Powers before × ÷ + and −",
        "why_power_then_sign": "The power first, and then the minus sign",
        "why_factors": "The power, written out",
        "why_opposite": "The opposite of a negative is positive",
        "why_add": "Adding a positive goes right",
        "why_add_negative": "Adding a negative goes left",
        "why_subtract": "Subtracting a positive goes left",
        "why_subtract_negative": "Subtracting a negative goes right",
        "why_same_signs": "The same signs make a positive",
        "why_different_signs": "Different signs make a negative",
        "hop_left": "On a number line: from {from}, go {length} to the left, and land on {to}.",
        "hop_right": "On a number line: from {from}, go {length} to the right, and land on {to}.",
    },
)

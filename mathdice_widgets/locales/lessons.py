"""The words of the lessons' widgets."""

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
        # Chances
        "predict": "Which card brings the most Klashes?",
        "all_alike": "All the same",
        "play_games": ("Play 1 game", "Play {count} games"),
        "games_so_far": (
            "The computers have played 1 game.",
            "The computers have played {count} games.",
        ),
        "show_exact": "Show the exact chances",
        "start_again": "Start again",
        "you_predicted": "You said: {guess}. The most Klashes come on: {most}.",
        "rates_title": "Klashes in 100 cards",
        "wins_title": "Wins in 100 games",
        "simulated": "Simulated",
        "exact": "Exact",
        "card": "Card",
        "seat": "Seat",
        "seat_number": "Seat {number}",
        # The class's maths
        "nothing_tried": "This fills in as the class plays.",
        "kind": "Kind",
        "right_tries": "Right",
        "wrong_tries": "Not yet",
        "by_pair_title": "The pairs that we tried",
        "by_operation_title": "The operations that we tried",
        "by_shape_title": "The shapes of our equations",
        "by_family_title": "The fact families that we found",
        "by_steps_title": "The steps in our equations",
        "kind_add": "Adding",
        "kind_subtract": "Subtracting",
        "kind_multiply": "Multiplying",
        "kind_divide": "Dividing",
        "kind_answer_last": "Like 4 + 2 = 6",
        "kind_answer_first": "Like 6 = 4 + 2",
        "kind_both_sides": "Like 4 + 2 = 3 + 3",
        "kind_same": "Like 3 = 3",
        "kind_chain": "With two equals signs",
        "kind_comparison": "With < or >",
        "kind_single": "One step",
        "kind_several": "Several steps of one kind",
        "kind_mixed": "+ or − mixed with × or ÷",
        "kind_brackets": "With brackets",
    },
)

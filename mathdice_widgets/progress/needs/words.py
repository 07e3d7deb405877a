"""Needs and their evidence, in a teacher's words."""

from mathdice_widgets.locales.catalogues import Words

NEED_WORDS = Words(
    "needs",
    {
        "times_tables": "The times tables as a whole",
        "dividing": "Dividing, in all the tables",
        "fractions": "Calculating with fractions",
        "on_powers": "A power in every equation",
        "wrong": "{wrong} of the last {tried} wrong",
        "shown": "On {wrong} of the last {tried} chances",
        "slow": "{seconds} s each, against {usual} s for other facts",
        "right_but_slow": "Mostly right, but slow",
        # What to do about each
        "tip_times": "Build each fact from one that is known: from 5 or 10 times, or by doubling.",
        "tip_times_tables": "Take a few tables at a time, with arrays to look at.",
        "tip_dividing": "Turn each one round: for 42 ÷ 6, ask “6 times what makes 42?”",
        "tip_add": "Make the next ten first, then add the rest: 8 + 5 is 8 + 2 + 3.",
        "tip_subtract": "Go back to a ten first, or count up from the smaller number.",
        "tip_pairs": "Show one part on ten-frames, and ask how many places are empty.",
        "tip_fractions": "Draw each one on a bar first. For 1⁄2 ÷ 1⁄4, ask how many quarters fit into a half.",
        "tip_off_by_one": "On a number line, count the hops, not the number that you start on.",
        "tip_left_to_right": "Ring each × and ÷ before working anything out.",
        "tip_lost_carry": "With tens and ones, swap ten ones for a ten. Ask where that ten goes.",
        "tip_smaller_from_larger": "With tens and ones, try taking 7 ones from 52. Break up a ten.",
        "tip_running_equals": "Read = as “is the same as”, and give each step its own line.",
        "tip_answer_next": "Put 8 + 4 on one side of a balance. What must the other side weigh?",
        "tip_reversed_sign": "Build both numbers as towers. The wide end faces the taller one.",
        "tip_reversed_order": "Act out 8 − 3 and 3 − 8 with counters. Are they the same?",
        "tip_times_zero": "Lay out 7 empty plates. How many biscuits are there?",
        "tip_wrong_operation": "Say the sign aloud, and tell its story, before answering.",
        "tip_tops_and_bottoms": "Shade 1⁄2 and 1⁄3 of one bar. Can that be less than a half? Cut it into sixths, then count.",
        "tip_bigger_denominator": "Fold equal strips into thirds and into eighths. More pieces means smaller pieces.",
        "tip_longer_decimal": "Shade 0.3 and 0.25 on hundred squares. Write 0.3 as 0.30, and compare the tenths first.",
        "tip_power_as_times": "Write each power out first: 2³ is 2 × 2 × 2. Build it from cubes, beside 2 × 3.",
        "tip_negative_subtraction": "Walk −3 − 4 on a number line: start at −3, and go 4 to the left. It only gets colder.",
        "tip_sign_of_product": "Carry on the pattern 2 × (−3), 1 × (−3), 0 × (−3). Then settle each sign before its size.",
    },
)

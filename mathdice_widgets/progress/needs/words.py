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
    },
)

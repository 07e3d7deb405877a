"""Everything that Equation Dice says."""

from pathlib import Path

from mathdice_widgets.locales.catalogues import Sentences, Words

_CATALOGUES = Path(__file__).with_name("locales")

WORDS = Words(
    "screens",
    {
        "title": "Equation Dice",
        "blurb": "Roll six dice. How many equations can you make?",
        "longer_rounds": "Half as long again in every round",
        "round_of": "Round {round} of {rounds}",
        "see_race": "See the race",
        "dice_show": "The dice show {dice}",
        "see_scores": "See the scores",
        "first_to": "First to {target}",
        "so_far": ("1 point so far", "{count} points so far"),
        "in_all": ("1 point in all", "{count} points in all"),
        "ready": "Ready to roll?",
        "how_it_works": "Make true equations from the dice, like",
        "rule_once": "Use each die once. The answer may use them again.",
        "rule_free": "Use each die once. The answer can be any number.",
        "topic_bonus": "Bonus",
        "my_bonus": "My bonus",
        "bonus_of": "Bonus +{count}",
        "rule_unique": "Find one that nobody else does, for extra points!",
        "roll": "Roll the dice",
        "next_round": "Next round",
        "real_dice": "Real dice",
        "real_dice_prompt": "Tap in the six dice that you rolled",
        "use_roll": "Use these dice",
        "add_time": "+30 s",
        "end_round": "End round",
        "last_round": "Last round",
        "last_round_on": "Last round!",
        "end_sure": "End the round now?",
        "end_means": "Nobody can add to their list after that.",
        "end_yes": "Yes, end it",
        "finish_here": "Finish here",
        "finish_sure": "Finish the game now?",
        "finish_means": "No more rounds are played, and the scores so far decide who wins.",
        "finish_yes": "Yes, finish",
        "skip_title": "Tap a player to skip them for one round",
        "equation_of": "{name}'s equation",
        "equation": "Your equation",
        "pad_prompt": "Tap the dice and signs to build an equation.",
        "reading_prompt": "Enter each equation as it is read out.",
        "hint": "Hint",
        "im_done": "I'm done",
        "keep_going": "Keep going",
        "harder": "Try a harder one!",
        "harder_aim": "Make {answer} with {count} dice",
        "harder_met": "You found the harder one!",
        "cheers": "Yes!|Brilliant!|You got it!|Super!|Spot on!|Great maths!",
        "found": ("{count} equation", "{count} equations"),
        "your_list": "Your equations",
        "list_of": "List for {name}",
        "nothing_yet": "Nothing here yet",
        "write_them": "Write down as many equations as you can!",
        "pencils_down": "Pencils down",
        "next_list": "Next list",
        "score_round": "Score the round",
        "score_sure": "Score the round now?",
        "nothing_entered_for": "Nothing has been entered for {names}. An empty list scores 0.",
        "lists_empty": "{count} lists are still empty. An empty list scores 0.",
        "score_yes": "Yes, score it",
        "erase": "Take {equation} off the list",
        "unique": "Nobody else had it",
        "most": "Most equations",
        "most_unaided": "Most with no help",
        "hinted_ones": "With help",
        "on_lists": "On {count} lists",
        "we_found": "We found",
        "none_this_time": "None this time",
        "nobody_found": "Nobody found",
        "also_there": "Also hiding in the dice",
        "class_found": ("Together we wrote 1 equation", "Together we wrote {count} equations"),
        "tricky_dice": "Those were tricky dice!",
        "the_lists": "The lists",
        "correct_ones": "Correct",
        "unique_ones": "Unique",
        "shared_ones": "Shared",
        "every_list": "Every list",
        "more_lists": "More lists",
        "play_off": "It's a tie at the top! One more round.",
        "class_has": ("Together we have 1 equation", "Together we have {count} equations"),
        "first_find": "Who will find the first equation?",
        "done_of": "Done: {count} of {all}",
    },
    _CATALOGUES,
)
"""What its scripts and charts draw. These take the place of shared words of the same name."""

SENTENCES = Sentences(
    "sentences",
    {
        "remind_signs": "Use {signs}",
        "remind_power": "Use a power, like 3²",
        "remind_two_digits": "Use a number with two digits or more",
        "remind_reverses": "4 + 2 and 2 + 4 count as one",
        "remind_comparisons": "Up to {count} with < or >",
        "remind_idle": "Up to {count} with + 0 or × 1",
        "remind_off_topic": "Off the topic, up to {count} answers that weren't rolled",
        "remind_past_facts": "Past the basic facts, up to {count} answers that weren't rolled",
        "remind_zero": "Up to {count} with + 0 or − 0",
        "bonus_like": "+{count} for ones like {puzzle}",
        "bonus_own": "+{count} for your own bonus facts",
        "bonus_over": "No more bonuses on this roll. Find other equations!",
        "bonus_rule": "You have {count} goes at a bonus each round. Right first time earns the most.",
        "topic_of_other_numbers": "Six dice can't make these questions. For this topic, choose Klashe.",
        "topic_needs_signs": "This topic needs {signs}. Allow that in the options, or choose another topic.",
        "topic_has_small_numbers": "Some of this topic has no two-digit number. Stop asking for one, or choose another topic.",
        "topic_needs_comparisons": "This topic needs at least {fewest} with < or > to count. Raise the limit.",
        "topic_needs_free_answer": "Too few of this topic's answers can be rolled. Let the answer be any number.",
        "topic_needs_faces": "These dice can't hold enough of this topic. Leave the numbers on the dice as usual.",
        "no_hints": "There are no hints in this game.",
        "said_done": "You said you were done. Tap “Keep going” first.",
        "only_capped_comparisons": (
            "Without =, and with at most {cap} comparisons, no roll has {fewest} equations that count."
            " Allow =, or raise the limit."
        ),
        "no_rich_roll": (
            "These dice can never hold enough of the facts being practised."
            " Give them more faces, or turn rich rolls off."
        ),
        "no_playable_roll": (
            "With these dice and signs, no roll has {fewest} equations that count."
            " Give the dice more faces, or allow more signs."
        ),
        "round_too_long": "A round can't last more than {minutes} minutes.",
        "too_many_pads": (
            "One screen has room for {limit} pads. Make bigger teams, or play on paper."
        ),
    },
    _CATALOGUES,
)

MENU_WORDS = Words(
    "menu",
    {
        "way_alone": "Just me",
        "way_alone_blurb": "How many can you find?",
        "way_side_by_side": "Side by side",
        "way_side_by_side_blurb": "A pad for each player or team",
        "way_paper": "On paper",
        "way_paper_blurb": "Write, then read them out",
        "teams": "Teams",
        "teams_if_many": "If over 6 play",
        "no_teams": "No teams",
        "pairs": "Pairs",
        "threes": "Threes",
        "fours": "Fours",
        "seconds": "Time for a round",
        "no_timer": "No timer",
        "target": "Points to win",
        "rounds": "Rounds",
        "until_target": "Until a win",
        "relations": "Between the sides",
        "brackets": "Allow brackets",
        "two_digits": "Need a two-digit number",
        "reverses_once": "4 + 2 and 2 + 4 count once",
        "unique_on_top": "A unique one earns 3, not 2",
        "max_comparisons": "Most with < or >",
        "max_idle": "Most with + 0 or × 1",
        "no_limit": "No limit",
        "rich_rolls": "Each roll holds",
        "any_roll": "Anything",
        "adding_facts": "+ − facts",
        "times_facts": "× ÷ facts",
        "faces": "Numbers on the dice",
        "faces_usual": "As in the box",
        "free_answer": "The answer can be any number",
        "free_on_a_topic": "With a topic",
        "free_always": "Always",
        "free_never": "Never",
        "hints": "Hints",
    },
    _CATALOGUES,
)

PRESET_BLURBS = Words(
    "presets",
    {
        "rulebook": "The game in the box: every sign, and everything counts.",
        "grade1": "Adding and taking away, with two minutes a round.",
        "grade2": "Adding and taking away, with a two-digit number in each one.",
        "grade3": "All four signs. Every roll holds times-table facts.",
        "grade4": "All four signs, with a two-digit number in each one.",
        "grade5": "All four signs, and brackets too.",
        "grade6": "Powers and decimals too (6.EE.A.1, 6.NS.B.3).",
        "grade7": "Negative numbers, with powers and decimals (7.NS.A.1, 7.NS.A.2).",
    },
    _CATALOGUES,
)

PAPER_WORDS = Words(
    "paper",
    {
        "print_scorecards": "Scorecards",
        "print_scorecards_blurb": "For Equation Dice with real dice",
        "print_worksheet": "Worksheet",
        "print_worksheet_blurb": "Three rolls, and an answer key",
        "round_points": "Points",
        "total_points": "Total",
        "scoring": "1 point for each equation, or 2 if nobody else has it. 3 more for the longest list.",
        "make_your_own": "Make your own from the dice",
        "some_others": "Some that they could make",
        "needs": "Six dice, a timer, and a scorecard each. More than six players make teams.",
        "rules": (
            "Roll the six dice and start the timer: 90 seconds."
            "|Write as many true equations as you can from the digits rolled. Use + − × ÷ and one of = < >."
            "|Use each die once in an equation. The answer may use them again. Dice can join to make a longer number."
            "|When the time is up, read out your lists."
            "|An equation scores 1, or 2 if nobody else has it. The one longest list scores 3 more."
            "|The first to 50 points wins."
        ),
    },
    _CATALOGUES,
)
"""A bar parts the items of a list."""

PROGRAMMERS = Sentences(
    "programmers",
    {
        "no_equations": "There are no equations to read. Give them one a line on standard input.",
        "input_not_text": "Standard input isn't plain text. Save it as UTF-8, and try again.",
        "line_without_name": "Line {line} must be a name, a colon and an equation, as in Ana: 4+2=6",
        "line_problem": "Line {line}: {problem}",
        "line_not_counted": "Line {line} ({name}) earns nothing. {message}",
        "too_many_lines": "A round can have {limit} lines at most.",
        "input_too_big": "The input is too big. The limit is {limit} MB.",
    },
    None,
)

"""What is said of any game's moves and options."""

from mathdice_widgets.locales.catalogues import Sentences, Words

SENTENCES = Sentences(
    "engine",
    {
        "too_late": "Just too late! The game has moved on.",
        "step_by_step": "Let's work it out, step by step.",
        "corrected_in_pad": "Here it is! Tap the green tick.",
        "not_quite": "Not quite. Let's look again.",
        "correct_and_simpler": "Yes! That is the same as {simpler}.",
        "not_now": "That can't be done just now.",
        "skipped": "You are sitting this round out.",
        "game_over": "The game is over. Play again!",
        "not_your_seat": "That isn't a player's seat.",
        "check_has_no_teams": "In a quiz everybody answers alone, so there are no teams.",
        "whiteboards_have_no_players": "A class with whiteboards plays as one, so leave out the players, teams and computers. Give class_name to keep its record, or open a Room for devices.",
        "teacher_only": "Only the teacher can do that.",
        "seat_count": "This game is for {fewest} to {most} players or teams, and there are {count}.",
    },
)

MENU_WORDS = Words(
    "menu",
    {
        "yes": "Yes",
        "no": "No",
        "easy": "Easy",
        "medium": "Medium",
        "hard": "Hard",
        "rulebook": "Rulebook",
        "grade1": "Grade 1",
        "grade2": "Grade 2",
        "grade3": "Grade 3",
        "grade4": "Grade 4",
        "grade5": "Grade 5",
        "grade6": "Grade 6",
        "grade7": "Grade 7",
        "ages": "ages {young}–{old}",
        "negatives": "Negative numbers",
        "powers": "Powers",
        "decimals": "Decimals",
        "way_computer": "Beat the robot",
        "way_computer_blurb": "Play the computer",
        "way_devices": "Play on devices",
        "way_devices_blurb": "The class joins with a code",
        "way_together": "Side by side",
        "way_together_blurb": "Two to four players",
        "way_whiteboards": "Whiteboards",
        "way_whiteboards_blurb": "Everybody writes, and you tap what you see",
        "operations": "Operations",
        "make5": "Make 5",
        "kindergarten": "Kindergarten",
        "make20": "Make 20",
    },
)

PROGRAMMERS = Sentences(
    "programmers",
    {
        "bad_option": "{option} can't be {value}. It takes {takes}.",
        "misspelt_option": "There is no option {name}. Did you mean {close}?",
        "unknown_option": "There is no option {name}. The options are: {known}.",
        "unknown_preset": "There is no preset {name}. The presets are: {known}.",
        "misspelt_game": "There is no game {name}. Did you mean {close}?",
        "unknown_game": "There is no game {name}. The games are: {known}.",
        "bad_count": "{option} can't be {value}. It takes a whole number from {fewest} to {most}.",
    },
    None,
)

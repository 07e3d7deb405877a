"""Everything that Klashe says."""

from pathlib import Path

from mathdice_widgets.locales.catalogues import Sentences, Words

_CATALOGUES = Path(__file__).with_name("locales")

WORDS = Words(
    "screens",
    {
        "title": "Klashe",
        "blurb": "Roll two dice, turn a card and work it out!",
        "klashe": "Klashe",
        "race": "Points",
        "by_round": "Card by card",
        "chart_rounds": "Points, card by card",
        "chart_round": "Card",
        "klashe_step_roll": "Roll your two dice",
        "klashe_step_card": "The card says what to do with them",
        "klashe_step_win": "The highest answer wins!",
        "klashe_step_earn": "Right first time earns {first_time}. With a hint, {hinted}.",
        "klashe_step_stars": "Right, and the most stars? You get a bonus!",
        "own_sign": "Your sign",
        "puzzle": "Puzzle",
        "is_it_true": "True or false?",
        "said_true": "True",
        "said_false": "False",
        "stars": "Stars",
        "star_die": ("Star die: 1 star", "Star die: {count} stars"),
        "pass_stars": "Your star die goes to the left. The bonus is {bonus}!",
        "bonus_stakes": "Roll for a bonus of {bonus}!",
        "takes_bonus": "Lucky stars for {name}!",
        "no_bonus": "You got there!",
        "bonus_of": "A bonus of {bonus}",
        "klashes": "Klashe!|Double Klashe!|Triple Klashe!",
        "add": "Add",
        "subtract": "Subtract",
        "multiply": "Multiply",
        "divide": "Divide",
        "compare": "Compare",
        "part": "A part",
        "rounding": "Round it",
        "equivalent": "The same",
        "switch": "Switch",
        "card_of": "Card {number} of {cards}",
        "cards_left": ("card left", "cards left"),
        "last_card": "Last card",
        "last_card_on": "Last card!",
        "roll_yours": "Roll your dice!",
        "roll_again": "Roll again!",
        "roll_mine": "Roll",
        "rolling": "Rolling…",
        "wait_for_card": "What will the card be?",
        "wait_for_stars": "Who has the most stars?",
        "watching": "Watching this one",
        "work_it_out": "Work it out!",
        "switch_now": "Switch!",
        "pass_left": "Your dice go to the left",
        "answer_of": "{name}: {question}",
        "locked_in": "Locked in!",
        "forfeit": "Not this time",
        "tied": "{names} tie.",
        "stakes": "The points are times {times}!",
        "takes_card": "The card goes to {name}!",
        "nobody_scores": "Nobody scores this time",
        "next_card": "Next card",
        "play_klashe": "Play the Klashe",
        "left_half": "Left half",
        "right_half": "Right half",
        "halves_roll": "Each half rolls its dice",
        "halves_stars": "The most stars win a bonus!",
        "dice_swapped": "Switch! You have each other's dice.",
        "show_answers": "Show the answers",
        "class_steps": "Step by step",
        "boards_again": "Try again",
        "accuracy": "Right first time",
        "right_of": "{right} of {asked} questions",
    },
    _CATALOGUES,
)
"""What its scripts and charts draw. These take the place of shared words of the same name."""

SENTENCES = Sentences(
    "sentences",
    {
        "answer_to_copy": "{fact}. Now you put it in!",
        "klashe_needs_facts": "Klashe asks number facts, such as times:3,4,8 or add:20. For {kind}, play Equation Dice.",
        "klashe_leaves_out": (
            "Klashe leaves out 1 question that has no single answer: {questions}",
            "Klashe leaves out {count} questions that have no single answer: {questions}",
        ),
        "klashe_asks_some": "Each card asks one of these {questions} questions, so with fewer cards some aren't asked.",
        "klashe_cannot_deal": "Klashe deals only questions that have a single answer. Take these out, or lead them in a quiz: {questions}",
        "klashe_deals_none": "Klashe deals questions that have a single answer, and there are none here. Lead these in a quiz with the class together.",
        "read_it_again": "Not yet. Read it again!",
        "tap_true": "It is true. Now you tap it!",
        "tap_false": "It is false. Now you tap it!",
        "answer_shown": "{fact}. You are still in!",
        "answer_forfeit": "{fact}. The next card is a fresh start.",
        "earns_highest": (
            "The highest answer earns 1 point",
            "The highest answer earns {count} points",
        ),
        "earns_switch": "A Switch pays your answer: {count}",
        "earns_rounded": "A Switch pays your answer, rounded down: {count}",
        "earns_klashe": "Your answer, times {times}: {base} × {times} = {count}",
        "earns_divide_klashe": "A Klashe on Divide: {base} × {times} = {count}",
        "cards_played": "Cards played: {played} of {cards}",
    },
    _CATALOGUES,
)

MENU_WORDS = Words(
    "menu",
    {
        "cards": "Cards",
        "sides": "Sides on the dice",
        "even_division": "Dividing leaves nothing over",
        "miss_forfeits": "A miss loses the card",
        "divide_earns_20": "A Divide card earns 20",
        "flat_scoring": "Every card earns 1",
        "missing_factor": "Missing factors in a topic",
        "lowest_terms": "Fractions in lowest terms",
    },
    _CATALOGUES,
)

PRESET_BLURBS = Words(
    "presets",
    {
        "rulebook": "The game in the box: 40 cards and twelve-sided dice.",
        "grade1": "Adding and taking away with dice to 6. Each card is worth 1.",
        "grade2": "Adding and taking away with dice to 10.",
        "grade3": "All four signs with dice to 10. Dividing leaves nothing over.",
        "grade4": "All four signs with dice to 12, and remainders.",
        "grade5": "Times tables and dividing, with fractions and decimals.",
        "grade6": "Fractions and tenths, and comparing negative numbers (5.NF.A.1, 5.NF.B.4, 5.NBT.B.7, 6.NS.C.7).",
        "grade7": "Adding, subtracting and multiplying negative numbers (7.NS.A.1, 7.NS.A.2).",
    },
    _CATALOGUES,
)

PAPER_WORDS = Words(
    "paper",
    {
        "print_cards": "Klashe cards",
        "print_cards_blurb": "All 40, to cut out",
        "needs": "Two to four players, two twelve-sided dice each, and the 40 cards.",
        "rules": (
            "Everyone rolls two dice. Only then turn a card."
            "|Add, subtract, multiply or divide your dice, as the card says. The larger number comes first."
            "|The highest answer scores 1."
            "|On a Switch, first pass your dice to the left. The highest answer scores its own value."
            "|A tie is a Klashe! Those who tied roll again, and the winner scores their answer times 2. After two ties it is times 3, and after three it is times 4."
            "|In a Klashe on a Divide card, 20 takes the place of the answer."
            "|When the cards run out, the most points win."
            "|Older children leave out the Divide cards. Read each die as tenths, or red dice as negative. Or roll four dice for two fractions, with the smaller die on top."
            "|On a screen, with a topic, right answers earn the points, and a star die adds a bonus."
        ),
    },
    _CATALOGUES,
)
"""A bar parts the items of a list."""

CHANCES_WORDS = Words(
    "chances",
    {
        "predict": "Which card brings the most Klashes?",
        "predict_first": "Choose your prediction first.",
        "now_play": "Now let the computers play, and see.",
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
    },
    _CATALOGUES,
)

PROGRAMMERS = Sentences(
    "programmers",
    {
        "klashe_rate": "Klashes on {name} cards: {share:.1%}",
    },
    None,
)

"""The words of the games' printables. A bar parts the items of a list."""

from mathdice_widgets.locales.catalogues import Words

PAPER_WORDS = Words(
    "paper",
    {
        "printables": "Printables",
        "print_scorecards": "Scorecards",
        "print_scorecards_blurb": "For Equation Dice with real dice",
        "print_worksheet": "Worksheet",
        "print_worksheet_blurb": "Three rolls, and an answer key",
        "print_cards": "Klashe cards",
        "print_cards_blurb": "All 40, to cut out",
        "print_rules": "Rules",
        "print_rules_blurb": "A page for each game",
        "sheet_level": "The worksheet's level",
        "sheet_seed": "Its number. The same number gives the same sheet.",
        "sheet_number": "Sheet {seed}",
        "pupils_name": "Name",
        "round_points": "Points",
        "total_points": "Total",
        "scoring": "1 point for each equation, or 2 if nobody else has it. 3 more for the longest list.",
        "fill_the_boxes": "Fill in the boxes",
        "make_your_own": "Make your own from the dice",
        "answer_key": "Answer key",
        "some_others": "Some that they could make",
        "you_need": "You need",
        "to_play": "How to play",
        "for_example": "For example",
        "equation_dice_needs": "Six dice, a timer, and a scorecard each. More than six players make teams.",
        "equation_dice_rules": (
            "Roll the six dice and start the timer: 90 seconds."
            "|Write as many true equations as you can from the digits rolled. Use + − × ÷ and one of = < >."
            "|Use each die once in an equation. The answer may use them again. Dice can join to make a longer number."
            "|When the time is up, read out your lists."
            "|An equation scores 1, or 2 if nobody else has it. The one longest list scores 3 more."
            "|The first to 50 points wins."
        ),
        "ten_tower_needs": "Two to four players, and 30 cubes with a number or a star on four sides.",
        "ten_tower_rules": (
            "Take five cubes each, or seven if two play. A cube from the pile begins the tower."
            "|Look at the number on the top cube that faces you."
            "|Stack a cube so that its side towards you makes 10 with that number. Everyone plays at once."
            "|A star can be any number. Once it is used, it stays that number."
            "|If nobody can move, take turns to add a cube from the pile."
            "|If you knock the tower down, take two more cubes and begin a new tower."
            "|The first with no cubes left wins."
        ),
        "klashe_needs": "Two to four players, two twelve-sided dice each, and the 40 cards.",
        "klashe_rules": (
            "Everyone rolls two dice. Only then turn a card."
            "|Add, subtract, multiply or divide your dice, as the card says. The larger number comes first."
            "|The highest answer scores 1."
            "|On a Switch, first pass your dice to the left. The highest answer scores its own value."
            "|A tie is a Klashe! Those who tied roll again, and the winner scores their answer times 2. After two ties it is times 3, and after three it is times 4."
            "|In a Klashe on a Divide card, 20 takes the place of the answer."
            "|When the cards run out, the most points win."
        ),
    },
)

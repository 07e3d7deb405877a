"""What a teacher is told about a setting, a file or the data folder."""

from mathdice_widgets.locales.catalogues import Words

SENTENCES = Words(
    "teachers",
    {
        # Settings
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
        # Players
        "no_players": "A game needs at least one player.",
        "too_many_players": "A game has room for {limit} players at most.",
        "too_many_pads": (
            "One screen has room for {limit} pads. Make bigger teams, or play on paper."
        ),
        "same_name": "Two players are called {name}. Add an initial to one of them.",
        "name_empty": "One player has no name.",
        "name_not_text": "A name must be ordinary text, and {value} isn't.",
        "name_too_long": "The name {value} is too long. The limit is {limit} characters.",
        "seat_count": "This game is for {fewest} to {most} players or teams, and there are {count}.",
        "team_full": "That team has {limit} children already.",
        "progress_round": "Round {count}",
        "progress_card": "Card {count} of {cards}",
        "progress_tower": ("1 cube high", "{count} cubes high"),
        # The data folder
        "no_such_game": "That game isn't in this data folder.",
        "data_read_only": (
            "Nothing can be saved in {path}. Choose a folder that you can write to,"
            " with --data-dir or MATHDICE_DATA_DIR."
        ),
        "data_full": (
            "That wasn't saved: the disk with {path} is full or has gone. Mend that and try again."
        ),
        "data_locked": "That wasn't saved: another program is using {path}. Close it and try again.",
        "data_damaged": (
            "{path} is damaged, or isn't a MathDice database. It has been left as it is."
            " Move it away, or choose another folder with --data-dir."
        ),
        "data_newer": "{path} was saved by a newer MathDice. Upgrade this one to open it.",
        "not_scrubbed": (
            "They are gone from the desk, but a game that is running keeps traces in the file."
            " Those go when MathDice is closed."
        ),
        # Class lists
        "file_too_big": "That file is too big. The limit is {limit} MB.",
        "too_many_rows": "That has more than {limit} rows. Export one class at a time.",
        "old_workbook": "That workbook is old or has a password. Save it as plain XLSX or CSV.",
        "bad_workbook": "That isn't a workbook that can be read. Save it as XLSX or CSV.",
        "not_text": "That isn't a class list. Choose a CSV or XLSX file, or paste the names.",
        "not_a_class_list": "That doesn't look like a class list: no column holds names.",
        "no_children": "There are no children's names in that.",
        "bad_columns": "Choose name, first, last, id or class, and a column from 1 to {count}.",
        "row_problem": "One row can't be taken. {problem}",
        "same_id": "{first} and {second} both have the ID {id}. Mend that, or choose no ID column.",
        "class_needs_name": "Give the class a name.",
        "misspelt_class": "There is no class {name}. Did you mean {close}?",
        "unknown_class": "There is no class {name}. The classes are: {known}.",
        "no_class_yet": "Add a class first.",
        "no_such_child": "That child isn't in any class.",
        "no_lists_on_binder": "Binder takes no personal data. Use the desk on your own computer.",
        # The desk
        "bad_pin": "A PIN is 4 to 8 digits.",
        "wrong_pin": "That isn't the PIN.",
        "pin_wait": ("Too many tries. Wait 1 second.", "Too many tries. Wait {count} seconds."),
        "desk_locked": "The desk is locked.",
        "bad_backup": "That isn't a MathDice backup, or it is damaged. Nothing was changed.",
        "newer_backup": "That backup was made by a newer MathDice. Upgrade this one to open it.",
        "demo_backup": "That backup is of the simulated class, which is kept apart from real ones.",
        "restored": "The backup is in. Games added: {games}. Children added: {children}.",
        "demo_class": "Simulated class",
        "children_added": ("1 child was added.", "{count} children were added."),
        # Homework
        "too_many_hand_ins": "Take in at most {limit} hand-ins at once.",
        "no_hand_in": "There is no hand-in in this.",
        "damaged_hand_in": "This one is damaged or cut short. Ask for it again.",
        "newer_hand_in": "This one was made by a newer MathDice. Upgrade to take it in.",
        "hand_in_known": "You already have this one, or a later one.",
        "hand_in_taken": "Checked and taken in.",
        "hand_in_replaced": "Checked, and it replaces the earlier one.",
        "hand_in_taken_guest": "Taken in as a guest. Say who it is under Classes.",
        "hand_in_replaced_guest": "It replaces this guest's earlier one.",
        "hand_in_partly": (
            "Taken in, without 1 move that the rules don't allow.",
            "Taken in, without {count} moves that the rules don't allow.",
        ),
        "bad_repo": "The repository must be OWNER/NAME, as on GitHub, not {value}.",
    },
)

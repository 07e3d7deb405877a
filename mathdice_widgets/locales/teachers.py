"""What a teacher is told about a setting, the data folder or the command line."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # Settings
    "roll_not_digits": "A roll is six digits, such as 722364, not {value}.",
    "roll_size": (
        "A roll has six dice, and this has only 1.",
        "A roll has six dice, and this has {count}.",
    ),
    "bad_option": "{option} can't be {value}. It takes {takes}.",
    "misspelt_option": "There is no option {name}. Did you mean {close}?",
    "unknown_option": "There is no option {name}. The options are: {known}.",
    "misspelt_level": "There is no computer level {name}. Did you mean {close}?",
    "unknown_level": "There is no computer level {name}. The levels are: {known}.",
    "unknown_preset": "There is no preset {name}. The presets are: {known}.",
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
    "too_many_pads": ("One screen has room for {limit} pads. Make bigger teams, or play on paper."),
    "same_name": "Two players are called {name}. Add an initial to one of them.",
    "name_empty": "One player has no name.",
    "name_not_text": "A name must be ordinary text, and {value} isn't.",
    "name_too_long": "The name {value} is too long. The limit is {limit} characters.",
    "team_size": "A team has 2 to 4 players, and {name} has {count}.",
    "seat_count": "This game is for {fewest} to {most} players or teams, and there are {count}.",
    "no_robots_in_class": "A whole class shares one hand, so there is no seat for a computer.",
    "bad_room_teams": "teams can't be {value}. In a room it takes a size from 2 to 4, or False.",
    "team_full": "That team has {limit} children already.",
    "progress_round": "Round {count}",
    "progress_card": "Card {count} of {cards}",
    "progress_tower": ("1 cube high", "{count} cubes high"),
    # Simulation
    "misspelt_game": "There is no game {name}. Did you mean {close}?",
    "unknown_game": "There is no game {name}. The games are: {known}.",
    "bad_count": "{option} can't be {value}. It takes a whole number from {fewest} to {most}.",
    "simulated": "Games finished: {count} of {games}",
    "seat_won": "Seat {seat} won {count} ({share:.1%})",
    "klashe_rate": "Klashes on {name} cards: {share:.1%}",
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
    "which_columns": "Which column has the names? Choose with --column name=NUMBER: {columns}",
    "bad_columns": "Choose name, first, last, id or class, and a column from 1 to {count}.",
    "row_problem": "One row can't be taken. {problem}",
    "same_id": "{one} and {other} both have the ID {id}. Mend that, or choose no ID column.",
    "class_needs_name": "Give the class a name.",
    "misspelt_class": "There is no class {name}. Did you mean {close}?",
    "unknown_class": "There is no class {name}. The classes are: {known}.",
    "no_class_yet": "Add a class first.",
    "misspelt_child": "There is no child {name}. Did you mean {close}?",
    "unknown_child": "There is no child {name}. The children are: {known}.",
    "two_classes": "More than one class has a {name}. Add --class.",
    "rows_left_out": "Left out: {rows}",
    "no_such_child": "That child isn't in any class.",
    "no_lists_on_binder": "Binder takes no personal data. Use the desk on your own computer.",
    # The desk
    "bad_pin": "A PIN is 4 to 8 digits.",
    "wrong_pin": "That isn't the PIN.",
    "pin_wait": ("Too many tries. Wait 1 second.", "Too many tries. Wait {count} seconds."),
    "desk_locked": "The desk is locked.",
    "pin_cleared": "The PIN is cleared. Open the desk and set a new one before a child does.",
    "bad_backup": "That isn't a MathDice backup, or it is damaged. Nothing was changed.",
    "newer_backup": "That backup was made by a newer MathDice. Upgrade this one to open it.",
    "demo_backup": "That backup is of the simulated class, which is kept apart from real ones.",
    "restored": "The backup is in. Games added: {games}. Children added: {children}.",
    "demo_class": "Simulated class",
    "cannot_write": "{path} can't be written ({why}).",
    "cannot_read": "{path} can't be read ({why}).",
    "file_exists": "{path} exists already. Choose another name, or add --force.",
    "bad_suffix": "The file's name must end in {suffixes}.",
    "no_data": "There are no saved games in {path}.",
    "wrote": "Wrote {path}",
    "children_added": ("1 child was added.", "{count} children were added."),
    # Homework
    "not_in_a_code": "A challenge code can't carry {option} = {value}.",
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
    # The command line
    "port_in_use": "Port {port} is in use. Choose another with --port, or leave --port out.",
    "port_refused": "Port {port} can't be opened ({why}). Choose another with --port.",
    "kiosk_ready": "MathDice is ready. Open this address, and press Ctrl+C here to stop:\n{url}",
    "kiosk_lan": "Pupils on this network can join at {address}",
    "kiosk_no_network": "This computer is on no network yet. Pupils can join as soon as it is.",
    "kiosk_data": "Games are saved in {path}",
    "bad_repo": "The repository must be OWNER/NAME, as on GitHub, not {value}.",
    "no_equations": "There are no equations to read. Give them one a line on standard input.",
    "line_without_name": "Line {line} must be a name, a colon and an equation, as in Ana: 4+2=6",
    "line_problem": "Line {line}: {problem}",
    "line_not_counted": "Line {line} ({name}) earns nothing. {message}",
    "too_many_lines": "A round can have {limit} lines at most.",
    "input_too_big": "The input is too big. The limit is {limit} MB.",
    "bad_scores": (
        "Scores must be a game, or names with their points in each round,"
        ' such as {{"Ana": [7, 4], "Ben": [2, 9]}}.'
    ),
}

_YES_OR_NO = "True or False"
_CAP = "a whole number from 0 to 99, or None for no limit"
OPTION_TAKES = {
    "players": 'a list of names, such as ["Ana", "Ben"]',
    "teams": 'a team size from 2 to 4, False, or teams such as {"Reds": ["Ana", "Ben"]}',
    "computers": 'a list of up to five levels, such as ["easy", "hard"]',
    "operations": "one or more of + - * /",
    "relations": "one or more of = < >",
    "brackets": _YES_OR_NO,
    "two_digits": _YES_OR_NO,
    "reverses_once": _YES_OR_NO,
    "max_comparisons": _CAP,
    "max_idle": _CAP,
    "faces": 'the digits on every die, such as "123456", or a list of six such dice',
    "roll": "six digits, such as 722364",
    "rich_rolls": 'True, False, or the operations to practise, such as "*/"',
    "seconds": "a whole number from 1 to 3600, or None for no timer",
    "target": "a whole number from 1 to 1000",
    "rounds": "a whole number from 1 to 100, or None to race to the target",
    "unique_on_top": _YES_OR_NO,
    "hints": _YES_OR_NO,
    "mode": '"pads" or "paper" in Equation Dice, and "race", "turns" or "class" in Ten Tower',
    "lan": _YES_OR_NO,
    "nicknames": _YES_OR_NO,
    "ranking": _YES_OR_NO,
    "make": "10, 5 or 20",
    "steady_hands": _YES_OR_NO,
    "play_on": _YES_OR_NO,
    "starter": "a player's place in the list, counting from 1",
    "change_starter": _YES_OR_NO,
    "ten_frames": _YES_OR_NO,
    "hint_seconds": "a whole number from 1 to 600, or None for no hints",
    "cards": "a whole number from 1 to 40",
    "sides": "12, 10 or 6",
    "even_division": _YES_OR_NO,
    "miss_forfeits": _YES_OR_NO,
    "divide_earns_20": _YES_OR_NO,
    "flat_scoring": _YES_OR_NO,
    "text": 'an equation in quotes, such as "4+2=6"',
    "by": '"player" or "round"',
}

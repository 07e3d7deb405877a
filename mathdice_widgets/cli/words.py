"""The command line's messages. They are not translated, and nor is its help text."""

from mathdice_widgets.locales.catalogues import Sentences

PROGRAMMERS = Sentences(
    "programmers",
    {
        "simulated": "Games finished: {count} of {games}",
        "questions_asked": "{asked} questions were asked, {kinds} of them different.",
        "seat_won": "Seat {seat} won {count} ({share:.1%})",
        "which_columns": "Which column has the names? Choose with --column name=NUMBER: {columns}",
        "misspelt_child": "There is no child {name}. Did you mean {close}?",
        "unknown_child": "There is no child {name}. The children are: {known}.",
        "two_classes": "More than one class has a {name}. Add --class.",
        "which_sheet": "Which sheet has the class? Choose with --sheet NUMBER: {sheets}",
        "rows_left_out": "Left out: {rows}",
        "nobody_has_tried": "There are no children in that.",
        "add_day_first": "Is the day or the month first in {value}? Add --day-first or --month-first.",
        "rows_unreadable": (
            "1 row is left out, because its {column} can't be read:",
            "{count} rows are left out, because their {column} can't be read:",
        ),
        "seconds_unreadable": (
            "1 row counts without its {column}, which can't be read:",
            "{count} rows count without their {column}, which can't be read:",
        ),
        "still_to_hand_in": "Still to hand in, in {group}: {names}",
        "nothing_taken_in": "Nothing was taken in.",
        "pin_cleared": "The PIN is cleared. Open the desk and set a new one before a child does.",
        "cannot_write": "{path} can't be written ({why}).",
        "cannot_read": "{path} can't be read ({why}).",
        "file_exists": "{path} exists already. Choose another name, or add --force.",
        "bad_suffix": "The file's name must end in {suffixes}.",
        "no_data": "There are no saved games in {path}.",
        "no_question": 'Give a question, such as "38 + 25", or one a line on standard input.',
        "too_many_questions": "That is too many questions. The limit is {limit:,}.",
        "wrote": "Wrote {path}",
        "lesson_copied": "Copied {path}",
        "lesson_kept": "Kept your own {path}",
    },
    None,
)

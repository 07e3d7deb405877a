"""What is said of a class list, and of the classes at the desk."""

from mathdice_widgets.locales.catalogues import Sentences

SENTENCES = Sentences(
    "class_lists",
    {
        "file_too_big": "That file is too big. The limit is {limit} MB.",
        "too_many_rows": "That has more than {limit} rows. Export one class at a time.",
        "locked_workbook": "That workbook has a password. Save a copy without one.",
        "far_cell": "That workbook has a cell far outside its list. Copy the list into a new one.",
        "bad_sheet": "Choose a sheet from 1 to {count}.",
        "paste_one_column": "That has several columns. Copy only the names, and paste again.",
        "bad_workbook": "That isn't a workbook that can be read. Save it as XLSX or CSV.",
        "not_text": "That isn't a class list. Choose a CSV or XLSX file, or paste the names.",
        "unclosed_quote": (
            "A quotation mark in line {line} joins several rows into one."
            " Close it or take it out, and try again."
        ),
        "not_a_class_list": "That doesn't look like a class list: no column holds names.",
        "left_out_no_name": "{text} (not a child's name)",
        "left_out_sheet": "{title} (a sheet with no names)",
        "all_left_out": "Everyone on that list is marked as having left or as no pupil, such as {example}. To add them anyway, delete that column.",
        "preview_stale": "The classes have changed since this preview, so nothing was saved. Check it again.",
        "doubts_open": (
            "1 question is still open: the same child, or a different one?",
            "{count} questions are still open: the same child, or a different one?",
        ),
        "no_children": "There are no children's names in that.",
        "bad_columns": "Choose name, first, last, id or class, and a column from 1 to {count}.",
        "row_problem": "One row can't be taken. {problem}",
        "same_id": "{first} and {second} both have the ID {id}. Mend that, or choose no ID column.",
        "class_needs_name": "Give the class a name.",
        "misspelt_class": "There is no class {name}. Did you mean {close}?",
        "unknown_class": "There is no class {name}. The classes are: {known}.",
        "numbered_guest": "{name} (guest {number})",
        "merge_needs_two": "Choose the other record of this child.",
        "not_merged": "Those two records are apart already.",
        "class_exists": "There is a class {name} already. Put the children of both in one class?",
        "class_twice": "Two classes would be called {name}. Give one another name.",
        "classes_changed": "The classes have changed meanwhile. Close this, and open it again.",
        "names_are_stale": "Somebody has been deleted at the desk. Choose the players again.",
        "no_such_child": "That child isn't in any class.",
    },
)

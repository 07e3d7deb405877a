"""The words of the sheet in which a teacher writes a set of questions."""

from mathdice_widgets.locales.catalogues import Words

SET_WORDS = Words(
    "sets",
    {
        "set_name": "The set's name",
        "set_lines": "Type or paste your questions, one on each line",
        "set_example": "38 + 25\n3/4 of 20\n6 × ? = 42\n6 boxes hold 4 eggs each. How many eggs? | 6 × 4",
        "set_how": "A calculation needs no answer. After a question in words, type | and then its calculation or its answer.",
        "set_empty": "Each question appears here as children will see it, with its answer.",
        "set_file": "Open a spreadsheet",
        "set_more": "More like these",
        "set_count": ("1 question", "{count} questions"),
        "set_to_mend": ("1 line to mend", "{count} lines to mend"),
        "set_answer": "Right answer:",
        "set_mend": "Go to this line",
        "set_picture_mark": "picture",
        "set_add_picture": "Add a picture",
        "set_remove_picture": "Remove the picture",
        "set_picture_shows": "What does the picture show?",
        "set_save": "Save",
        "set_share": "Share",
        "set_delete": "Delete",
        "set_delete_sure": "Delete {name}?",
        "set_delete_means": "Games that were played with it keep their questions.",
        "set_delete_used": "It leaves this list. These use it, and keep its questions: {names}.",
        "set_used": "Your changes will also apply to: {names}.",
    },
)

"""What is said when the data folder can't be used."""

from mathdice_widgets.locales.catalogues import Sentences

SENTENCES = Sentences(
    "storage",
    {
        "no_such_game": "That game isn't kept here.",
        "data_read_only": (
            "Nothing can be saved in {path}. Choose a folder that you can write to,"
            " with --data-dir or MATHDICE_DATA_DIR."
        ),
        "data_full": (
            "That wasn't saved: the disk with {path} is full or has gone. Mend that and try again."
        ),
        "data_locked": "That wasn't saved: another program is using {path}. Close it and try again.",
        "data_damaged": (
            "The records in {path} are damaged. MathDice's home screen will rescue what can be read."
        ),
        "damage_found": (
            "Part of this computer's records is damaged. Games can't be backed up until the rest is"
            " rescued. The damaged file will be kept."
        ),
        "rescued": (
            "The records were damaged, and what could be read has been rescued (children:"
            " {children}, entries: {entries}). If anything is missing, restore a backup under Class"
            " at the teacher's desk. The damaged file is kept in {path}."
        ),
        "nothing_rescued": (
            "The records were damaged, and nothing in them could be read. Restore a backup under"
            " Files at the teacher's desk. The damaged file is kept in {path}."
        ),
        "data_replaced": (
            "The records were moved or deleted while MathDice was open. To have them back, restore"
            " {path} under Class at the teacher's desk."
        ),
        "data_newer": "{path} was saved by a newer MathDice. Upgrade this one to open it.",
        "temp_full": "This computer's temporary folder, {path}, is full. Make room there and try again.",
        "no_memory": "There isn't enough memory for that backup. Close other programs and try again.",
        "old_sqlite": "This needs SQLite {needed} or newer, and this Python has {found}. Install a newer Python.",
        "not_scrubbed": (
            "They are gone from the desk, but a game that is running keeps traces in the file."
            " Those go when MathDice is closed."
        ),
        "bad_backup": "That isn't a MathDice backup, or it is damaged. Nothing was changed.",
        "newer_backup": "That backup was made by a newer MathDice. Upgrade this one to open it.",
        "demo_backup": "That backup is of the simulated class, which is kept apart from real ones.",
    },
)

PROGRAMMERS = Sentences(
    "programmers",
    {
        "unknown_language": "There is no language {name}. The languages are: {known}.",
    },
    None,
)

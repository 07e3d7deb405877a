"""The words that every screen is given."""

from mathdice_widgets.locales.catalogues import Words

WORDS = Words(
    "core",
    {
        "product": "MathDice",
        "close": "Done",
        "cancel": "Cancel",
        "hand_in": "Hand in",
        "connection_test": "Connection test",
        "language": "Language",
        "read_aloud": "Read aloud",
        "no_voice": "This device has no voice of its own for this language.",
        "box": "what",
        "home": "Home",
        "full_screen": "Full screen",
        "resume": "Carry on",
        "lost": "Lost touch with the game. Every finished move is saved.",
        "lost_in_notebook": "Waiting for the notebook. If its kernel has stopped, run the cell again.",
        "not_running": "MathDice isn't running. Start it again, and this page will carry on.",
        "not_sent": "That didn't get through. Try it again.",
        "reload": "Reload",
        "chart_loading": "Drawing the chart…",
        "chart_failed": "The chart didn't load.",
        "first_name": "First name",
        "mute": "Mute",
        "rub_out": "Rub out",
        "check": "Check",
        "show_me": "Show me",
        "sign_names": (
            "plus|minus|times|divided by|open bracket|close bracket|equals|less than|more than"
            "|power|point"
        ),
        "power_of": "to the power of",
        "over": "over",
        "point": "point",
        "space": "space",
        "remainder": "remainder",
        "whole_and": "and",
        "options": "Options",
        "step_up": "{name}: more",
        "step_down": "{name}: less",
        "start": "Let's play!",
        "back": "Back",
        "desk": "Teacher's desk",
        "homework": "Homework",
        "unreadable_file": "{name} can't be read.",
        "copied": "Copied!",
        "copy_by_hand": "It is selected. Copy it now.",
        "save_file": "Save as a file",
        "print": "Print",
        "needs_lan": "To let other devices in, stop MathDice and start it with: mathdice serve --lan",
        "needs_lan_argument": "To let other devices in, add lan=True to the cell and run it again.",
        "as_chart": "Chart",
        "as_table": "Table",
    },
)

PICKER_WORDS = Words(
    "picker",
    {
        "what_to_practise": "What to practise?",
        "pick_anything": "Anything",
        "pick_search": "Search for a topic",
        "pick_search_example": "Search: long division, 2/3 + 1/4…",
        "pick_found": ("1 topic found", "{count} topics found"),
        "pick_nothing": "No topic fits that. Try a word such as fractions, or a question such as 38 + 25.",
        "pick_for": "For",
        "pick_needed": "Needs practice",
        "pick_all": "All topics",
        "pick_back": "Back to the suggested topics",
        "pick_tables": "Times tables",
        "pick_dividing": "and dividing",
        "pick_to_12": "to 12",
        "pick_own": "My own questions",
        "pick_new_set": "New set",
        "pick_edit": "Edit {name}",
    },
)

PIN_WORDS = Words(
    "pin",
    {
        "enter_pin": "Enter the teacher's PIN",
        "choose_pin": "Choose a PIN of 4 to 8 digits. It keeps children out of the desk.",
        "repeat_pin": "Enter it again",
        "pins_differ": "Those two were different. Start again.",
        "forgot_pin": "Forgotten it? On this computer, run: mathdice reset-pin",
        "forgot_pin_here": "Forgotten it? Clearing this site's data in the browser's settings removes the PIN and all records. Only a backup that you downloaded yourself opens without the PIN.",
        "pin": "PIN",
    },
)

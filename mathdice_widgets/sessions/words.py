"""The messages that sessions send when they refuse a request, or have carried one out."""

from mathdice_widgets.locales.catalogues import Sentences

SENTENCES = Sentences(
    "sessions",
    {
        "wrong_code": "That code doesn't open a game. Look at the board and try again.",
        "site_older": "Tell your teacher: this site has MathDice {site}, and theirs is {teacher}. The site needs publishing again.",
        "site_newer": "Tell your teacher: this site has MathDice {site}, and theirs is {teacher}. They need to update theirs.",
        "not_saved": "That wasn't saved, because the teacher's computer is full or busy. Tell them!",
        "too_fast": "That's too fast! Wait a moment and try again.",
        "message_too_big": "That's too much to send. The limit is {limit} characters.",
        "server_full": "There's no room for more devices: {limit} are playing. Tell your teacher.",
        "not_understood": "The game didn't understand that. Reload the page and try again.",
        "no_class_yet": "Add a class first.",
        "no_lists_on_binder": "Binder takes no personal data. Use the desk on your own computer.",
        "due_has_passed": "That day has passed. Choose a later one, or none.",
        "browser_storage": "That wasn't done, because this browser's storage can't be used. Reload the page and try again.",
        "bad_pin": "A PIN is 4 to 8 digits.",
        "wrong_pin": "That isn't the PIN.",
        "pin_wait": ("Too many tries. Wait 1 second.", "Too many tries. Wait {count} seconds."),
        "pin_needed": "That needs the teacher's PIN.",
        "pair_needed": "Tap one or two animals.",
        "desk_locked": "The desk is locked.",
        "restore_deleted": "Deleted here too, as they were where the backup was made: {names}.",
        "restore_doubts": "These were added, and may be children who were here already: {names}. If they are, use Merge under Class.",
        "restore_would_delete": "These were deleted where the backup was made: {names}. Delete them here too?",
        "restored": "The backup is in. Games added: {games}. Children added: {children}.",
        "list_saved": "The list is saved. New: {added}. Changed: {changed}. Left: {left}.",
        "list_known": "Everyone on the list was here already.",
        "doubt_name": "On the list for {listed}, with the name of a child in {group}",
        "doubt_alike": "On the list for {listed}, with nearly the name of a child in {group}",
        "doubt_id": "On the list for {listed}, with the ID of a child in {group} but another name",
        "doubt_left": "On the list for {listed}, with the name or ID of a child who left {group}",
        "same_child": "Same child as {child}",
        "same_child_moves": "Same child as {child}, moving to {group}",
        "same_child_stays": "Same child as {child}, staying there",
        "same_child_back": "Same child as {child}, coming back",
        "same_child_gone": "Same child as {child}, not coming back",
        "different_child": "A different child",
        "children_added": ("1 child was added.", "{count} children were added."),
    },
)

PROGRAMMERS = Sentences(
    "programmers",
    {
        "misspelt_chart": "There is no chart by {name}. Did you mean {close}?",
        "unknown_chart": "There is no chart by {name}. The charts are by: {known}.",
    },
    None,
)

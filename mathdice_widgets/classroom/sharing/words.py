"""Messages about a class that two colleagues share."""

from mathdice_widgets.locales.catalogues import Sentences

SENTENCES = Sentences(
    "sharing",
    {
        "bad_invitation": "That isn't a whole invitation. Paste all of it, from mathdice-class to the end.",
        "invitation_is_here": "This desk has that invitation already.",
        "not_shared": "That class isn't shared any more.",
        "bad_letter": "Something that your colleague's desk sent couldn't be read.",
        "newer_letter": "Your colleague has a newer MathDice. Update this one to stay in step.",
        "colleague_deleted": "Your colleague has deleted: {names}. Delete them here too?",
        "share_name_taken": "The shared class is called {name}, and so is another class here. Rename yours or move it up, and the shared one will come in.",
        "share_outnumbered": "Most of this class isn't shared, so nothing is sent or taken in for now.",
        "share_invited": "Your colleague's desk hasn't answered yet.",
        "share_accepted": "The class hasn't come yet. It will once your colleague's desk has been open.",
        "share_ended": "Your colleague has stopped sharing. You keep all that you have.",
        "share_third": "Another desk took in this invitation first. Ask your colleague to stop sharing, and to share again.",
        "share_in_step": "Last in step: {when}.",
        "share_not_in_step": "Not in step yet.",
        "share_nothing_waits": "Nothing is waiting.",
        "share_lists_going": "Your colleague doesn't have your latest class list and plan yet.",
        "share_lists_coming": "Your colleague's latest class list and plan aren't here yet.",
        "share_games_going": (
            "1 game is waiting for your colleague.",
            "{count} games are waiting for your colleague.",
        ),
        "share_games_coming": (
            "1 game of your colleague's isn't here yet.",
            "{count} games of your colleague's aren't here yet.",
        ),
    },
)

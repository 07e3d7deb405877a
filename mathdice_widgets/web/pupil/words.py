"""The words on a pupil's device, before and after a game."""

from mathdice_widgets.locales.catalogues import Words

PUPIL_WORDS = Words(
    "pupil",
    {
        "room_code": "The code",
        "type_code": "Type the code on the board",
        "join": "Join",
        "your_name": "What's your name?",
        "partners_name": "And your partner's?",
        "made_up_name": "Make up a name for me",
        "two_of_us": "Two of us are sharing",
        "locked_out": "This room is locked. Ask your teacher to let you in.",
        "hello": "Hello, {name}!",
        "being_checked": "This is your name until your teacher has seen the one you typed.",
        "my_album": "My album",
        "not_me": "That's not me",
        "not_me_how": "Is that somebody else's name? Choose your own.",
        "did_you_play": "Did you play as {name}?",
        "played_nothing": "No, I've just sat down",
        "played_it": "Yes, I took the wrong name",
        "played_last_game": "Yes, only the last game",
        "played_every_game": "Yes, every game",
        "i_am": "I am {name}",
        "who_and_where": "My name and room",
        "back_to_room": "Back to {code}",
        "stage_waiting": "You're in. {game} starts soon!",
        "stage_late": "The game has begun. Your teacher will find you a seat.",
        "stage_removed": "Your teacher has taken you out of this game.",
        "stage_closed": "That's all for today. Thanks for playing!",
        "another_code": "Type another code",
        "reconnecting": "Reconnecting…",
        "answers_waiting": ("1 answer is waiting.", "{count} answers are waiting."),
        "saved_late": "Saved, but too late for points.",
        "test_page": "This device can reach the teacher's computer.",
        "test_live": "The live connection works, so it can play.",
        "test_blocked": "No live connection yet. If this stays, a filter is blocking websockets.",
    },
)

CAUGHT_UP_WORDS = Words(
    "caught_up",
    {
        "in_time": ("Right, and it counts!", "Right, and they count!"),
        "too_late_right": (
            "Right! It came too late for points, but it is saved.",
            "Right! They came too late for points, but they are saved.",
        ),
        "only_saved": ("Your answer is saved.", "Your answers are saved."),
        "not_right": "Not quite. Good try!",
        "not_counted": ("This one didn't count:", "These didn't count:"),
        "got_it": "OK",
    },
)

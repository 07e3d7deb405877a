"""Messages about challenge codes and hand-ins."""

from mathdice_widgets.locales.catalogues import Sentences

SENTENCES = Sentences(
    "homework",
    {
        "bad_challenge": "That isn't a challenge code. Look at each letter and try again.",
        "bad_link": "This homework link is cut short or changed. Ask your teacher for it again.",
        "bad_site": "{value} isn't a web address. Open your site, and copy its address from the browser.",
        "newer_challenge": "That challenge needs a newer MathDice.",
        "bad_personal_code": "That isn't a personal code. Look again, or take a made-up name.",
        "not_in_a_challenge": "That can't be done in a challenge.",
        "too_many_hand_ins": "Take in at most {limit} hand-ins at once.",
        "no_hand_in": "There is no hand-in in this.",
        "damaged_hand_in": "This one is damaged or cut short. Ask for it again.",
        "newer_hand_in": "This one was made by a newer MathDice. Upgrade to take it in.",
        "hand_in_known": "You already have all that is in this one.",
        "hand_in_taken": "Checked and taken in.",
        "hand_in_added": "Checked and added. Every try counts, and the best go is the result.",
        "hand_in_unfinished": "Not finished: {right} of {tried} right so far",
        "hand_in_taken_guest": "Taken in as a guest. Say who it is under Classes.",
        "hand_in_unknown_code": (
            "No child here has the code {personal}, so it is a guest's. Say who it is under Classes."
        ),
        "hand_in_deleted": "This is from somebody whom you have deleted, so it was left out.",
        "unknown_code": "Unknown code",
        "hand_in_partly": (
            "Taken in, without 1 move that the rules don't allow.",
            "Taken in, without {count} moves that the rules don't allow.",
        ),
    },
)

PROGRAMMERS = Sentences(
    "programmers",
    {
        "not_in_a_code": "A challenge code can't carry {option} = {value}.",
    },
    None,
)

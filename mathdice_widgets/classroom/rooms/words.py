"""Messages about joining a room, and about its names and teams."""

from mathdice_widgets.locales.catalogues import Sentences

SENTENCES = Sentences(
    "rooms",
    {
        "room_closed": "This room is closed.",
        "room_locked": "This room is locked. Ask your teacher to let you in.",
        "room_full": "This room is full. It holds {limit} children.",
        "name_gone": "Somebody has just taken that name. Ask your teacher.",
        "name_taken": "Somebody called {name} is here already. Add a letter of your last name.",
        "listed_name_taken": "{name} is here already. If that is your name, tell your teacher.",
        "name_in_use": "Somebody called {name} is here already. Rename one of them first.",
        "nicknames_only": "This room uses made-up names only.",
        "not_scored_yet": "That would part a child from their answers. Move them once this round is scored.",
        "team_full": "That team has {limit} children already.",
    },
)

PROGRAMMERS = Sentences(
    "programmers",
    {
        "bad_room_teams": "teams can't be {value}. In a room it takes a size from 2 to 4, or False.",
    },
    None,
)

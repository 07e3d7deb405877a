"""Messages about players, rooms, homework and set-ups, and the words for made-up names."""

from mathdice_widgets.locales.catalogues import Sentences, Words

SENTENCES = Sentences(
    "classroom",
    {
        "sealed_copy": "That copy is locked with a PIN. Open it at the teacher's desk, under Class.",
        "paused": "The game is paused. Wait a moment.",
        "no_players": "A game needs at least one player.",
        "too_many_players": "A game has room for {limit} players at most.",
        "same_name": "Two players are called {name}. Add an initial to one of them.",
        "name_empty": "One player has no name.",
        "name_not_text": "A name must be ordinary text, and {value} isn't.",
        "name_too_long": "The name {value} is too long. The limit is {limit} characters.",
        "animal_taken": "Somebody in your class has that one. Try another look!",
        "our_week": "Our goal this week",
        "class_week": "{name}: our goal this week",
        "week_so_far": "{done} of {target} right answers",
        "week_reached": "We did it! {done} right answers",
        "weeks_kept": "Goals reached: {stars}. Right answers in all: {total}.",
        "week_needs_a_topic": "Choose a topic for this week. Today adapts it to each child.",
        "plan_too_long": "A plan has room for {most} weeks.",
        "no_such_set_up": "That set-up has been deleted.",
        "set_up_needs_name": "Give the set-up a name.",
        "set_up_name_taken": "There is a set-up called {name} already.",
        "too_many_set_ups": "There is room for {limit} set-ups. Delete one first.",
        "set_up_too_big": "That is too big to be a set-up. The limit is {limit} kB.",
        "no_set_up": "There is no set-up in that. Use the link or the file that MathDice made.",
        "bad_set_up": "That set-up is cut short or damaged. Paste all of it, as far as /end, or ask for it again.",
        "several_set_ups": "That holds more than one set-up. Paste one at a time.",
        "newer_set_up": "That set-up needs a newer MathDice.",
        "set_up_file": "This is a set-up for MathDice: {about}. On the home screen, choose Set-ups and open this file.",
        "no_such_set": "That set of questions has been deleted. Choose something else to practise.",
        "deleted_set": "Deleted questions",
        "newer_set": "That set of questions needs a newer MathDice.",
        "unknown_set": "No set of questions is saved as {name}. There are: {known}.",
        "no_sets": "No set of questions is saved as {name}, or under any other name.",
        "set_needs_name": "Give the set a name.",
        "set_name_taken": "There is a set called {name} already. Choose another name.",
        "too_many_sets": "There is room for {limit} sets of questions. Delete one first.",
        "set_size": ("1 question", "{count} questions"),
        "picture_mark": "picture",
        "nothing_like_these": "No more like these can be made. Add a calculation to go by, such as 38 + 25.",
        "game_takes_no_set": "{game} can't ask your own questions.",
        "demo_class": "Simulated class",
        "bad_repo": "The repository must be OWNER/NAME, as on GitHub, not {value}.",
    },
)

PROGRAMMERS = Sentences(
    "programmers",
    {
        "bad_relay": "The relay's address must look like wss://relay.example.org/mqtt, or wss://USER:PASSWORD@relay.example.org:8884/mqtt. Only a broker on this computer may begin with ws://. In a password, write signs such as @, / and # as %40, %2F and %23.",
        "bad_relay_site": "The site's address must look like https://school.example.org/mathdice/, with no ? or #. Only a site on this computer may begin with http://.",
        "relay_needs_site": "A relay also needs the address of the site that serves the pupils' page. Give it with --site, site= or MATHDICE_SITE. Build that site with: mathdice site DIR --relay ADDRESS",
        "site_needs_relay": "A site's address is of use only with a relay. Give the relay's with --relay, relay= or MATHDICE_RELAY.",
        "relay_or_lan": "With a relay, pupils join through it and no port is opened. Leave out --lan, lan= and port=, or else the relay (--relay, relay= or MATHDICE_RELAY).",
        "misspelt_strength": "There is no robot strength {name}. Did you mean {close}?",
        "unknown_strength": "There is no robot strength {name}. The strengths are: {known}.",
        "bad_room_teams": "teams can't be {value}. In a room it takes a size from 2 to 4, or False.",
        "not_in_a_code": "A challenge code can't carry {option} = {value}.",
        "team_size": "A team has 2 to 4 players, and {name} has {count}.",
    },
    None,
)

NAMES = Words(
    "names",
    {
        # In the order of their pictures in art.js.
        "animals": "Fox|Owl|Frog|Pig|Lion|Cat|Panda|Bear",
        "more_animals": "Rabbit|Dog|Mouse|Koala|Penguin|Tiger|Monkey|Elephant",
        "everyone": "Everyone",
        "teams": "Foxes|Owls|Frogs|Pigs|Lions|Cats|Pandas|Bears",
        # A made-up name is any word with any thing, so in a translation all pairs must agree.
        "made_up": "{word} {thing}",
        "words": "Brave|Bright|Clever|Happy|Jolly|Kind|Lucky|Merry|Mighty|Quick|Shiny|Sunny|Super"
        "|Swift|Wise|Zippy",
        "things": "Acorn|Cloud|Comet|Dragon|Kite|Mango|Maple|Moon|Pebble|Planet|Rainbow|River"
        "|Rocket|Star|Thunder|Wave|Willow|Wizard|Melon|Pixie",
    },
)


ROOM_SENTENCES = Sentences(
    "rooms",
    {
        "room_closed": "This room is closed.",
        "room_locked": "This room is locked. Ask your teacher to let you in.",
        "one_at_a_time": "This time everybody answers on their own. If you share a device, take turns: one name now, and the other afterwards.",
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


HOMEWORK_SENTENCES = Sentences(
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
        "hand_in_taken_guest": "Taken in as a guest. Say who it is under Class.",
        "hand_in_unknown_code": (
            "No child here has the code {personal}, so it is a guest's. Say who it is under Class."
        ),
        "hand_in_deleted": "This is from somebody whom you have deleted, so it was left out.",
        "unknown_code": "Unknown code",
        "hand_in_partly": (
            "Taken in, without 1 move that the rules don't allow.",
            "Taken in, without {count} moves that the rules don't allow.",
        ),
    },
)

"""The words for children's cards, and for practice at home."""

from mathdice_widgets.locales.catalogues import Sentences, Words

SENTENCES = Sentences(
    "cards",
    {
        "bad_card": "This link is cut short or changed. Scan the card again, or ask your teacher.",
        "newer_card": "This link needs a newer MathDice. Tell your teacher.",
        "card_deleted": "This card is no longer in use.",
        "hand_in_of_lost_card": "This is from a card that was replaced, so it wasn't taken in. Ask the family to scan the new card, and send it again.",
        "hand_in_of_unknown_card": "This is from a new card that this computer doesn't know. Restore a backup from the computer that made it.",
        "too_many_cards": "One device can hold {limit} cards.",
        "card_too_full": "The plan's topics don't fit on a card. Shorten any long lists of questions.",
        "set_needs_the_class": "{name} has no question for a child to answer alone. Lead it in a quiz with the class together.",
        "set_is_for_the_class": "Your own questions go in a week of the plan, for the whole class. Choose a topic for this child.",
        "pictures_stay": (
            "{name}: 1 question has a picture, and stays at school. A link has no room for pictures.",
            "{name}: {count} questions have pictures, and stay at school. A link has no room for pictures.",
        ),
        "set_waits": "This link has no room for {name}. Make a new one when its week begins. Without it, families practise the nearest topic.",
        "set_too_long_for_a_link": "{name} is too long for a link, which has room for its first {count} questions. Save it as shorter sets, and send each as a task.",
        "set_has_nothing_for_home": "None of the questions in {name} can go home in this game. A link has no room for pictures. Print the set instead.",
        "set_needs_a_site": "Your own questions go home in a link, since a code can't hold them. Give the address of your school's MathDice site, and try again.",
        "task_needs_its_link": "This homework has your teacher's own questions. Open it from its link.",
        "hand_in_needs_its_link": "This computer doesn't have that task's questions. Paste the task's link with the hand-ins, or take them in where it was set.",
        "plan_taken": "You have the class's newest plan.",
        "plan_needs_card": "This plan is for a class that has no card on this device. If it is your child's class, scan their card.",
        "too_many_games": "These messages hold more than {limit} games. Take in fewer at once.",
        "practice_taken": (
            "{count} game from home was taken in.",
            "{count} games from home were taken in.",
        ),
        "practice_with_gap": "Taken in, but an earlier message is missing. Ask the family to tap Send everything.",
    },
)

FAMILY_WORDS = Words(
    "family",
    {
        "at_home": "Today at home",
        "tap_your_animal": "Tap your animal to play",
        "done_for_today": "Done for today!",
        "my_own_album": "My album",
        "games_to_send": (
            "{count} game to send to your teacher",
            "{count} games to send to your teacher",
        ),
        "all_sent": "Nothing new to send",
        "post_waiting": (
            "{count} game is waiting to be sent.",
            "{count} games are waiting to be sent.",
        ),
        "post_on_its_way": (
            "{count} game is on its way to your teacher.",
            "{count} games are on their way to your teacher.",
        ),
        "post_arrived": "Your teacher has all your games.",
        "post_replaced": "This card has been replaced. Scan the new one here, and your games will be sent.",
        "post_overdue": "It is taking some days. You can also tap Send.",
        "send_everything": "Send everything",
        "no_cards": "Scan a child's card to play.",
        "remove_card": "Remove",
        "remove_card_of": "Remove the card of {name}",
        "remove_card_sure": "Remove {name} from this device?",
        "remove_card_means": "The work stays on this device. To bring it all back, scan the card again.",
        "remove_card_yes": "Yes, remove the card",
        "another_card": "To add a brother or sister, scan their card.",
    },
)

CARD_WORDS = Words(
    "card",
    {
        "cards_and_home": "Cards and home",
        "cards_title": "Cards",
        "cards_note": "Print each child's card once. At home it opens Today, and follows this plan by itself.",
        "print_cards": "Print the cards",
        "class_link": "Link for a changed plan",
        "class_link_note": "Send this one link to all the families. It holds the plan and any questions of your own, but no names. Each opens it on the phone that scanned the card.",
        "one_card": "Card",
        "replace_card": "Replace a lost card",
        "replace_card_sure": "Replace the card of {name}?",
        "replace_card_means": "The old card and its personal code stop working for good. All that has arrived stays. The family scans the new card on the same phone, and carries on.",
        "replace_card_yes": "Yes, make a new card",
        "post_is_open": "Results arrive by themselves while the desk is open, and the plan goes home the same way.",
        "post_is_cut_off": "The desk isn't connected to the relay just now. Nothing is lost: phones send their games again.",
        "sent_by_hand": "If a family sends you a message",
        "games_to_come": "Earlier games haven't arrived yet.",
        "scan_note_relay": "Scan this with a phone's camera for five minutes of maths. The results go to the teacher by themselves. Keep this card to yourself.",
        "change_site": "Change the site's address",
        "card_link_note": "This link does what the card does. Send it to this child's family only.",
        "needs_site": "At home, children play on a MathDice website. Type the address of your school's. If there is none yet, ask whoever looks after your computers to publish one: it is free, and the manual shows how, under Hosting.",
        "only_codes": "Print only the personal codes",
        "days_at_home": "Days in the last two weeks",
        "last_at_home": "Last practice",
        "practised_at_home": "Practice at home: {count} of {total} children in the last two weeks",
        "games_missing": "A message is missing. Ask the family to tap Send everything.",
        "scan_note": "Scan this with a phone's camera for five minutes of maths. Once a week, tap Send. Keep this card to yourself.",
    },
)

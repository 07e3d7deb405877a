"""All of the quiz's text, in English. The translations are in `locales/`."""

from pathlib import Path

from mathdice_widgets.locales.catalogues import Sentences, Words

_CATALOGUES = Path(__file__).with_name("locales")

WORDS = Words(
    "screens",
    {
        "title": "Quiz",
        "blurb": "Find out what each child knows",
        "find_out": "Find out",
        "topic_check": "Check a topic",
        "mtc": "Tables check",
        "only_practice": "Practice, not the real check",
        "whose_turn": "Who's next?",
        "hello_name": "Hello, {name}!",
        "no_hurry": "Take your time. Nobody is racing.",
        "some_are_new": "Some questions may be new to you. That's fine!",
        "if_unsure": "If you don't know, tap the question mark.",
        "mtc_how": "You have {seconds} seconds for each question. Whatever you have typed by then is your answer.",
        "mtc_first": "There are {practice} to try first, and then {count}.",
        "with_next_button": "Next button between questions",
        "question_of": "{number} of {count}",
        "question_number": "Question {number}",
        "practice_of": "Try {number} of {count}",
        "quiz_answer": "Your answer",
        "hear_it": "Hear the question",
        "not_yet": "I don't know yet",
        "get_ready": "Get ready…",
        "next_question": "Next",
        "tries_done": "That's how it goes. Now for the {count} questions!",
        "thank_you": "All done. Thank you!",
        "mark_of": "{right} out of {count}",
        "none_missed": "You got every one right.",
        "to_look_at": "Let's look at these again",
        "to_learn": "Things to learn next",
        "you_put": "You put {given}",
        "see_steps": "Show me the steps",
        "next_child": "Next child",
        "someone_else": "Someone else",
        "have_finished": "Done: {count} of {all}",
        "quiz_over": "The quiz is over. Thank you, everyone!",
        "work_alone": "Take your time, and work on your own.",
        "eyes_on_own": "Start when you are ready.",
        "end_quiz": "End the quiz",
        "end_quiz_sure": "End the quiz now?",
        "end_quiz_means": "Anyone who hasn't finished stops here. Their answers so far are kept.",
        "end_quiz_yes": "Yes, end it",
        "have_answered": "Answered: {count} of {all}",
        "show_answers": "Show the answers",
        "back_to_answers": "Answers",
        "mark_right": "Which is right?",
        "show_steps": "Show the steps",
        "show_picture": "Show its picture",
        "next_step": "Next step",
        "other_way": "Another way",
        "have_another_go": "Try again",
        "try_similar": "Try a similar one",
        "finish": "Finish",
        "second_try": "Another try",
        "similar_one": "A similar one",
        "other_answers": "Other",
        "dont_know": "Don't know yet",
        "is_true": "True",
        "is_false": "False",
        "no_answers": "No answers this time.",
        "too_few": "Too few answers for a chart.",
        "last_try": "The try before",
        "right_before": "Right before: {right} of {count}",
        "right_now": "Now: {right} of {count}",
        "right_each_try": "Right answers at each try",
        "yet_to_answer": "No answer from: {names}",
        "answer_is_in": "Your answer is in.",
        "look_up": "Look at the board.",
        "that_is_right": "That's right!",
        "change_answer": "Change my answer",
    },
    _CATALOGUES,
)

SENTENCES = Sentences(
    "sentences",
    {
        "quiz_is_over": "The quiz is over.",
        "answered_already": "That question has been answered already.",
        "check_is_for_all": "A check is on one topic for everybody. Find out adapts to each child.",
        "check_needs_questions": "A check needs questions to ask, and this topic has equations to build.",
        "chooses_its_questions": "Only a check takes a topic or a number of questions. Find out and the tables check choose their own.",
        "find_out_on_paper": "Find out chooses each question from the last answers, so it can't be printed. Print a check instead.",
        "quiz_solved": "Here is how that one goes: {fact}",
        "is_at_own_pace": "The teacher's pace is for a topic or your own questions. In Find out and the tables check, each child has their own.",
        "nothing_to_teach": "There is no picture for this, and there are no steps.",
        "none_like_it": "There is no other question like this one.",
        "quiz_not_started": "Not started",
        "quiz_at": "Question {number}",
        "quiz_finished": "Done",
    },
    _CATALOGUES,
)

MENU_WORDS = Words(
    "menu",
    {
        "way_alone": "On my own",
        "way_alone_blurb": "One child at this screen",
        "way_in_turn": "One at a time",
        "way_in_turn_blurb": "Children take turns at this screen",
        "age": "Age when the school year began",
        "class_age": "The class's",
        "questions": "Questions",
        "to_suit": "To suit the topic",
        "next_button": "Next button between questions",
        "read_aloud": "Read the questions aloud",
    },
    _CATALOGUES,
)

PRESET_BLURBS = Words(
    "presets",
    {
        "findout": "Up to 20 questions that adapt to each child",
        "check": "Repeat it later, to see what has changed",
        "mtc": "Practice for England's Year 4 check: 25 questions, 6 seconds each",
    },
    _CATALOGUES,
)

SHEET_WORDS = Words(
    "paper",
    {
        "print_quiz_blurb": "A check or a tables check, with its key",
        "check_heading": "Check",
        "mtc_on_paper": "Practice, not the real check. Allow 6 seconds for each question",
    },
    _CATALOGUES,
)

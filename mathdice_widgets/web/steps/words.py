"""The words of the steps panel. Each step's own sentence comes from its strategy."""

from mathdice_widgets.locales.catalogues import Words

STEPS_WORDS = Words(
    "steps_panel",
    {
        "steps_for": "Steps for {question}",
        "step_of": "Step {number} of {count}",
        "another_way": "Another way",
        "close_steps": "Close the steps",
        "say_again": "Say it again",
        "step_shown": "Here is that one: {line}",
        "smaller_steps": "Let's do {line} in smaller steps.",
        "step_told": "It is {answer}. Now you put it in!",
        "worked_out": "You worked it out!",
        "from_the_start": "Start again",
    },
)

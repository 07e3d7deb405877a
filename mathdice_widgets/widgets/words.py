"""Error messages for people who call the widgets from Python. They are not translated."""

from mathdice_widgets.locales.catalogues import Sentences

PROGRAMMERS = Sentences(
    "programmers",
    {
        "bad_scores": (
            "Scores must be a game, a pandas table, or names with their points in each round,"
            ' such as {{"Ana": [7, 4], "Ben": [2, 9]}}.'
        ),
        "misspelt_figure": "There is no chart called {name}. Did you mean {close}?",
        "unknown_figure": "There is no chart called {name}. The charts are: {known}.",
        "not_in_marimo": "marimo can't show the {widget} screen, though its methods work. Here, use a game, such as Quiz(). For the home screen and the desk, run the command mathdice.",
        "not_a_score": "The score for {name} can't be {value}. It takes a number, or None for a gap.",
        "score_too_big": "The score for {name} can't be {value}. It takes a number within a billion of 0.",
        "too_many_rounds": "A chart has room for {limit} rounds, and {name} has more.",
        "scores_unnamed": "These scores have no names. Put the names in the index, in a column of text, or at the top of the columns.",
        "score_unnamed": "A row of these scores has points but no name.",
        "which_names": 'The columns {columns} all hold text. Keep only the names and the scores, or call the names\' column "name".',
        "name_repeated": '{name} is in more than one row, beside several columns of numbers. Keep one row for each name, or call one column "points".',
        "column_repeated": "More than one column is called {name}.",
        "total_differs": "The column {column} is not the sum of the others for {name}. Keep either it or them.",
        "no_score_columns": "This table has names but no column of scores.",
        "bad_layout": 'layout can\'t be {value}. It takes a Layout, or a dict such as {{"width": "600px"}}.',
        "see_history": "This game has no results yet. history() has the earlier games.",
        "no_game_to_follow": "This needs a game, a Room or an Activity to follow.",
    },
    None,
)

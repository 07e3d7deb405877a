"""The games and options that can be set as homework: those that a challenge code can hold."""

import msgspec
from msgspec.structs import replace

from mathdice_widgets.classroom.homework.codes import Challenge
from mathdice_widgets.engine.code_format import CodeFormat, TopicField
from mathdice_widgets.engine.menus import Menu, Preset
from mathdice_widgets.engine.registry import games, stored_as
from mathdice_widgets.maths.topics import Topic, topic_title
from mathdice_widgets.reasons import Refusal


def homework_menus() -> dict[str, Menu]:
    """Each game's homework menu, by its name. A game without a code format is left out."""
    return {game.name: _carried(game.menu(), game.code) for game in games() if game.code}


def check_homework_topic(topic: Topic) -> None:
    if not TopicField().carries(str(topic)):
        raise Refusal("next_is_no_homework" if topic.per_child else "list_is_no_homework")


def title_of(challenge: Challenge) -> str:
    """The game's title, with the grade if the options are a grade's, and otherwise any topic."""
    game, settings = stored_as(challenge.game), msgspec.to_builtins(challenge.options)
    assert game.code
    grades = [
        preset.title
        for preset in _carried(game.menu(), game.code).presets
        if all(preset.values[name] == settings[name] for name in game.code.options)
    ]
    if not grades and (topic := settings.get("topic")):
        return f"{game.title}: {topic_title(topic)}"
    return ", ".join([game.title, *grades[:1]])


def _carried(menu: Menu, code: CodeFormat) -> Menu:
    options = [
        replace(option, choices=[c for c in option.choices if code.carries(option.name, c.value)])
        for option in menu.options
        if option.name in code.options
    ]
    return replace(menu, options=options, presets=[_filled(one, code) for one in menu.presets])


def _filled(preset: Preset, code: CodeFormat) -> Preset:
    values = {name: code.played(name, value) for name, value in preset.values.items()}
    return replace(preset, values=values)

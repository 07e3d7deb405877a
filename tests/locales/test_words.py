"""Every word can be found with grep, from its table and from where it is said."""

import re
from importlib import import_module
from pathlib import Path

import pytest

import mathdice_widgets
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales.catalogues import Sentences, sections
from mathdice_widgets.locales.words import SIGN_WORDS
from mathdice_widgets.maths.strategies import STRATEGIES
from mathdice_widgets.maths.topics.curriculum import every_rung
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.pupil.session import PupilSession
from mathdice_widgets.sessions.room.session import RoomSession
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.web.board.words import BOARD_WORDS
from mathdice_widgets.web.bundles import STATIC, kit
from mathdice_widgets.web.core.words import PICKER_WORDS, PIN_WORDS, WORDS
from mathdice_widgets.web.home.words import SET_UP_WORDS
from mathdice_widgets.web.join.words import JOIN_WORDS
from mathdice_widgets.web.pupil.words import CAUGHT_UP_WORDS
from mathdice_widgets.web.rewards.words import ALBUM_WORDS
from mathdice_widgets.web.sets.words import SET_WORDS
from mathdice_widgets.web.steps.words import STEPS_WORDS

PACKAGE = Path(mathdice_widgets.__file__).parent
SOURCES = {
    file: file.read_text("utf-8")
    for file in PACKAGE.rglob("*")
    if file.suffix in (".py", ".js", ".html")
    and "static" not in file.parts
    and file.name != "words.py"
}


def test_every_key_is_written_out_where_it_is_used():
    everything = "\n".join(SOURCES.values())
    written = set(re.findall(r'"([\w.]+)"', everything) + re.findall(r"words\.(\w+)", everything))
    # The names of these end in their record's name or their need's.
    looked_up = [words for words in sections() if words.section != "misconceptions"]
    keys = {
        key for words in looked_up for key in words if words.section != "needs" or "tip" not in key
    }
    titles = {strategy.title.code for strategy in STRATEGIES.values()}
    titles |= {f"stage_{rung.stage.number}" for rung in every_rung()}
    titles |= {rung.stage.standard for rung in every_rung()}
    assert keys - written - titles - set(SIGN_WORDS) == set()


def test_every_code_that_is_given_has_a_sentence():
    python = "\n".join(text for file, text in SOURCES.items() if file.suffix == ".py")
    given = re.findall(r'\b(?:Reason|Refusal|StorageTrouble|sentence)\(\s*(f?"[^"]+")', python)
    # Codes that are made from a record's name are checked with the records.
    given = [code for code in given if not re.search(r'_{self.name}"$|^f"strategy_', code)]
    assert len(given) > 100
    assert {code.strip('"') for code in given} - set(Sentences.by_code) == set()


def test_a_code_cannot_mean_two_things():
    with pytest.raises(ValueError, match="too_late"):
        Sentences("another", {"too_late": "Something else."})


def said_by(script, seen):
    """The words that a script and all that it imports say outright."""
    if script in seen:
        return set()
    seen.add(script)
    said = set(re.findall(r'\bsay(?:OneOf)?\(\s*"(\w+)"', SOURCES[script]))
    imported = re.findall(r'^(?:import|\}).* from "(\.[^"]+\.js)";', SOURCES[script], re.MULTILINE)
    return said.union(*(said_by((script.parent / one).resolve(), seen) for one in imported))


def kinds_of(session):
    return [session, *(kind for child in session.__subclasses__() for kind in kinds_of(child))]


def kits():
    """Each bundle's words."""
    for name in mathdice_widgets.__all__:
        getattr(mathdice_widgets, name)
    import_module("mathdice_widgets.sessions.lessons.calculating")
    found = {kind.script: kind.words for kind in kinds_of(Session) if hasattr(kind, "script")}
    found[STATIC / "join.js"] = (*PupilSession.words, JOIN_WORDS)
    found[STATIC / "relay.js"] = ()
    found[STATIC / "albums.js"] = (WORDS, ALBUM_WORDS)
    found[STATIC / "caught_up.js"] = (WORDS, CAUGHT_UP_WORDS)
    found[STATIC / "steps_panel.js"] = (WORDS, STEPS_WORDS)
    found[STATIC / "set_editor.js"] = (WORDS, PICKER_WORDS, PIN_WORDS, SET_UP_WORDS, SET_WORDS)
    hosts = {
        "board.js": (WORDS, BOARD_WORDS),
        "device.js": PupilSession.words,
        "wall.js": RoomSession.words,
        "tile.js": HomeSession.words,
    }
    return found | {
        game.bundle(part): (*words, game.words) for game in games() for part, words in hosts.items()
    }


def test_every_word_that_a_script_says_is_sent_with_it():
    words, entries = kits(), [file for file in SOURCES if file.name.endswith(".main.js")]
    assert len(entries) > 20
    # The site's page and worker have no kit.
    for entry in (one for one in entries if one.parent.name != "site"):
        owner = entry.parents[1] if "games" in entry.relative_to(PACKAGE).parts else PACKAGE
        bundle = owner / "static" / entry.name.replace(".main", "")
        assert said_by(entry, set()) - set(kit(words[bundle]).words) == set(), entry

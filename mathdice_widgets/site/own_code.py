"""Rewrite the code of a teacher's notebook as the plain calls that the static site can make.

Lists, loops and f-strings are worked out here, with a stand-in for each widget. So the site gets
only what its widgets show: no comment, no other variable, no file and no player's name.
"""

import ast
import builtins
import re
from collections.abc import Iterator, Mapping
from contextlib import chdir, closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import msgspec

import mathdice_widgets
from mathdice_widgets.classroom.nicknames import nickname
from mathdice_widgets.classroom.question_lists import with_own_questions
from mathdice_widgets.classroom.question_sets import with_set
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales import say
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.site import lesson_parts
from mathdice_widgets.storage.language import read_language, teachers_language
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.store import Store

_BUILTINS = "abs dict enumerate float int len list max min range reversed round set sorted str sum tuple zip"  # noqa: E501
_METHODS = "append extend items join keys replace split splitlines strip values"
_ONLY_ON_A_SERVER = ("data_dir", "lan", "layout", "tabbable", "tooltip")
_SETTING_UP = re.compile(r"^\s*[%!] ?(pip|matplotlib|load_ext|autoreload)\b.*", re.M)


class Wrong(Refusal):
    """What stops a cell wherever it runs, and not only on the site."""


class _Part:
    """Stands for a widget. Its `repr` is the variable that holds it on the site."""

    def __init__(self, variable: str) -> None:
        self._variable = variable

    def __repr__(self) -> str:
        return self._variable


class Rewriter:
    """Takes one notebook's code cells in order."""

    def __init__(self, folder: Path, store: Store) -> None:
        self._folder = folder
        self._made = lesson_parts.makers(store)
        """The site's own variables. Each call is tried here, so that none fails there."""
        self._public = {name: partial(self._call, name) for name in mathdice_widgets.__all__}
        pure = {name: getattr(builtins, name) for name in _BUILTINS.split()}
        self._names: dict[str, Any] = {"__builtins__": pure, "display": self._display}
        self._missing: dict[str, Refusal] = {}
        """Why each name that the notebook would have is not on the site."""
        self._lines: list[str] = []
        self.named_players = False
        """Whether the last cell had names, which were changed for made-up ones."""

    def rewritten(self, source: str, number: int) -> list[str]:
        """A cell's lines for the site, of which each is a cell there. It raises why it can't be."""
        self._lines, self.named_players = [], False
        try:
            tree = ast.parse(_SETTING_UP.sub("", source))
        except (SyntaxError, ValueError):
            raise Refusal("cell_other_python") from None
        try:
            with chdir(self._folder):
                self._run([line for line in tree.body if not self._imports(line)], source)
        except Refusal:
            self.leave_out(source, number)
            raise
        return self._lines

    def leave_out(self, source: str, number: int) -> None:
        """Forget whatever this cell would have made or changed."""
        try:
            tree = ast.parse(_SETTING_UP.sub("", source))
        except (SyntaxError, ValueError):
            return
        for line in tree.body:
            self._imports(line)
        for name in _changed_by(tree):
            if name not in self._missing or name in self._names:
                self._names.pop(name, None)
                self._missing[name] = Refusal("cell_needs_cell", name=name, other=number)

    def _imports(self, line: ast.stmt) -> bool:
        if not isinstance(line, ast.Import | ast.ImportFrom):
            return False
        for alias in line.names:
            module = (line.module or "") if isinstance(line, ast.ImportFrom) else alias.name
            name = alias.asname or alias.name.partition(".")[0]
            if module != mathdice_widgets.__name__:
                self._missing[name] = Refusal("cell_imports", name=module.partition(".")[0])
            elif isinstance(line, ast.Import):
                self._names[name] = SimpleNamespace(**self._public)
            elif name == "*":
                self._names |= self._public
            elif alias.name in self._public:
                self._names[name] = self._public[alias.name]
        return True

    def _run(self, lines: list[ast.stmt], source: str) -> None:
        code = ast.Module(lines, [])
        self._refuse_more_than_lists(code)
        if lines and isinstance(last := lines[-1], ast.Expr) and not source.rstrip().endswith(";"):
            last.value = ast.Call(ast.Name("display", ast.Load()), [last.value], [])
        try:
            exec(compile(ast.fix_missing_locations(code), "cell", "exec"), self._names)
        except NameError as error:
            name = str(error.name)
            raise self._missing.get(name) or Refusal("cell_uses", name=name) from None
        except Refusal:
            raise
        except Exception as error:
            raise Refusal("cell_fails", why=f"{type(error).__name__}: {error}") from None

    def _refuse_more_than_lists(self, code: ast.Module) -> None:
        for node in ast.walk(code):
            match node:
                case ast.Name(name) if name in self._missing and name not in self._names:
                    if name not in _changed_by(code):
                        raise self._missing[name]
                case ast.While() | ast.Import() | ast.ImportFrom() | ast.ClassDef() | ast.Try():
                    raise Refusal("cell_other_python")
        for node in ast.walk(code):
            match node:
                case ast.Attribute(_, name) if name not in (*_METHODS.split(), *self._public):
                    raise Refusal("cell_uses", name=ast.unparse(node)[-60:])

    def _display(self, *shown: object) -> None:
        for one in shown:
            if isinstance(one, _Part):
                self._lines.append(repr(one))
            elif one is not None:
                raise Refusal("cell_shows_a_value")

    def _call(self, maker: str, /, *arguments: Any, **named: Any) -> _Part:
        if maker not in self._made:
            raise Refusal("cell_room" if maker == "Room" else "cell_uses", name=maker)
        if maker.endswith("Chart") and not any(
            isinstance(one, _Part) for one in (*arguments, *named.values())
        ):
            raise Refusal("cell_chart_of_data")
        folder = named.get("data_dir")
        named = {name: value for name, value in named.items() if name not in _ONLY_ON_A_SERVER}
        if maker in map(lesson_parts.class_name_of, games()):
            arguments, named = (), self._without_names(_by_name(maker, arguments, named))
        part = _Part(f"part{len(self._made)}")
        try:
            named = _with_questions_read(named, folder)
            keywords = (f"{name}={value!r}" for name, value in named.items())
            call = f"{maker}({', '.join([*map(repr, arguments), *keywords])})"
            self._made[repr(part)] = lesson_parts.value_of(
                ast.parse(call, mode="eval").body, self._made
            )
        except Refusal as refusal:
            raise Wrong("cell_refused", why=say(refusal.reason)) from None
        except (SyntaxError, TypeError, ValueError, AttributeError):
            raise Refusal("cell_arguments", name=maker) from None
        self._lines.append(f"{part!r} = {call}")
        return part

    def _without_names(self, named: dict[str, Any]) -> dict[str, Any]:
        made_up: dict[object, str] = {}

        def hidden(names: Any) -> Any:
            if isinstance(names, str):
                raise Refusal("cell_arguments", name="players")
            self.named_players = True
            return [made_up.setdefault(name, nickname(len(made_up))) for name in names]

        if named.get("players") is not None:
            named["players"] = hidden(named["players"])
        if isinstance(teams := named.get("teams"), Mapping):
            named["teams"] = {str(n): hidden(team) for n, team in enumerate(teams.values(), 1)}
        return named


def _by_name(maker: str, arguments: tuple[Any, ...], named: dict[str, Any]) -> dict[str, Any]:
    places = ["questions", "players"] if maker == "Quiz" else ["players"]
    if len(arguments) > len(places):
        raise Refusal("cell_arguments", name=maker)
    return named | dict(zip(places, arguments, strict=False))


def _with_questions_read(named: dict[str, Any], folder: str | None) -> dict[str, Any]:
    """The site has no files or saved sets, so it is given their questions and pictures."""
    with speaking(read_language(named.get("language") or teachers_language())):
        if isinstance(named.get("questions"), str):
            with closing(open_store(folder)) as store:
                named = dict(with_set(store, named))
        read = dict(with_own_questions(named))
    return read | {"own": msgspec.to_builtins(read["own"])} if read.get("own") else read


def _changed_by(code: ast.AST) -> Iterator[str]:
    for node in ast.walk(code):
        match node:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.arg(name):
                yield name
            case ast.Attribute(ast.Name(name), "append" | "extend"):
                yield name

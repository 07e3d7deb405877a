"""Find the topic kinds, strategies and misconceptions, so that nothing has to list them."""

import pkgutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, lru_cache
from importlib import import_module
from typing import Any, Protocol, TypeVar, cast


class Record(Protocol):
    @property
    def name(self) -> str: ...


RecordT = TypeVar("RecordT", bound=Record)
FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


class Records(Mapping[str, RecordT]):
    """Every record of one class that the modules of a package define, by name.

    A record is an instance of the class, or a subclass that gives itself a `name`. They are in the
    order of their modules' names, and then in the order in which they are written.
    """

    def __init__(self, kind: type[RecordT], package: str) -> None:
        self._kind, self._package = kind, package
        self._cache_clears: list[Callable[[], None]] = []

    @cached_property
    def _by_name(self) -> dict[str, RecordT]:
        found: dict[str, RecordT] = {}
        seen = set()
        for module in pkgutil.iter_modules(import_module(self._package).__path__):
            for value in vars(import_module(f"{self._package}.{module.name}")).values():
                if id(value) not in seen and (record := self._record_in(value)):
                    seen.add(id(value))
                    _add(record, found)
        return found

    def _record_in(self, value: object) -> RecordT | None:
        if isinstance(value, type) and issubclass(value, self._kind) and "name" in vars(value):
            return value()
        return value if isinstance(value, self._kind) else None

    @contextmanager
    def also(self, record: RecordT) -> Iterator[None]:
        """Have a record that isn't in the package, for a while."""
        _add(record, self._by_name)
        self._clear_caches()
        try:
            yield
        finally:
            del self._by_name[record.name]
            self._clear_caches()

    def cached(self, function: FunctionT) -> FunctionT:
        """Cache a function whose results depend on which records there are."""
        remembering = lru_cache(maxsize=2**15)(function)
        self._cache_clears.append(remembering.cache_clear)
        return cast(FunctionT, remembering)

    def _clear_caches(self) -> None:
        for clear in self._cache_clears:
            clear()

    def __getitem__(self, name: str) -> RecordT:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)


def _add(record: RecordT, others: dict[str, RecordT]) -> None:
    if others.setdefault(record.name, record) is not record:
        raise ValueError(f"Two records are called {record.name}.")

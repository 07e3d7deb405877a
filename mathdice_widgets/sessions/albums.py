"""Open a child's album and choose an animal, from the home screen, a board or a device."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated

from msgspec import Meta

from mathdice_widgets.classroom.homework.family import Family
from mathdice_widgets.classroom.rewards import animals
from mathdice_widgets.classroom.rewards.album_owners import AlbumOwner
from mathdice_widgets.classroom.rewards.switches import turned_on
from mathdice_widgets.engine.views import View
from mathdice_widgets.progress.at_home import album_at_home
from mathdice_widgets.progress.rewards import albums
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.requests import GamePart, Request
from mathdice_widgets.storage.animals import AnimalStore, regulars
from mathdice_widgets.storage.store import Store
from mathdice_widgets.web import bundles
from mathdice_widgets.web.rewards.words import ALBUM_WORDS

Id = Annotated[str, Meta(max_length=64)]


class AnimalChoices(View):
    kinds: list[str]
    looks: int
    taken: list[int]


class Album(View):
    """A child's animal, picture and badges, without any that the teacher has turned off."""

    owner: AlbumOwner
    choices: AnimalChoices | None
    picture: albums.Picture | None
    badges: list[albums.Badge]


class FetchAlbums(Request, frozen=True):
    """Ask for the script that draws albums, and for its words."""

    reply = GamePart


class OpenAlbum(Request, frozen=True):
    reply = Album
    who: Id


class ChooseAnimal(Request, frozen=True):
    who: Id
    animal: Annotated[int, Meta(ge=0, lt=animals.ANIMALS)]


AlbumRequest = FetchAlbums | OpenAlbum | ChooseAnimal


def albums_part() -> GamePart:
    return GamePart(bundles.read(bundles.STATIC / "albums.js"), dict(ALBUM_WORDS))


def answer(
    store: Store,
    request: OpenAlbum | ChooseAnimal,
    allowed: Mapping[str, AlbumOwner],
    now: float,
    own: bool = False,
) -> Album | None:
    """Open an album or choose an animal, for one of the children who are `allowed` at this screen.

    The album shows its maths only if it is the child's `own`, which is after they have played a
    game alone at this screen. Otherwise anybody could tap a name and see that child's level.
    """
    if request.who not in allowed:
        raise Refusal("not_now")
    if isinstance(request, ChooseAnimal):
        animals.choose_animal(store, request.who, request.animal, now)
        return None
    owner, choices = AnimalStore(store).owners([request.who])[request.who], None
    if "animals" in turned_on(store):
        taken = animals.taken_from(store, owner)
        choices = AnimalChoices(animals.kind_names(), animals.LOOKS, taken)
    member = Family(store).member(request.who) if owner.group is None else None
    if owner.group is None and not member and all(one.id != owner.id for one in regulars(store)):
        return Album(allowed[request.who], choices, None, [])
    if member:
        grown = album_at_home(store, member, date.fromtimestamp(now))
        choices = None if "animals" in member.card.turned_off else choices
    else:
        grown = albums.picture_and_badges(store, owner.id, date.fromtimestamp(now))
    return Album(allowed[request.who], choices, *(grown if own else albums.without_maths(*grown)))

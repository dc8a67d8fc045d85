"""A small game's worth of schemas, and a way to write packs for it."""

from collections.abc import Mapping
from enum import Enum
from textwrap import dedent
from types import SimpleNamespace
from typing import Annotated, Literal

import pytest
from pydantic import Field, create_model, model_validator

from ecs_village.packs.loader import load_packs
from ecs_village.packs.schema import Color, Fault, Kind, Positive, Ref, Schema, Seconds, TimeOfDay

ModelId = Annotated[str, Ref("models")]
Vector = tuple[float, float, float]


class Paint(Schema):
    short = "value"
    value: Annotated[str, Field(pattern="^#[0-9a-f]{6}$")]


class Part(Schema):
    shape: Literal["box", "cylinder", "roof"] = "box"
    radius: Positive = 1.0
    height: Positive = 1.0
    sides: int = 6
    size: float | Vector = 1.0
    at: Vector = (0.0, 0.0, 0.0)
    mirror: Literal["x", "z"] | None = None
    color: Color | None = None
    parts: tuple["Part", ...] = ()


class Model(Schema):
    parts: Annotated[tuple[Part, ...], Field(max_length=2000)] = ()


class Buildable(Schema):
    category: str = "village"
    quantity: Annotated[int, Field(ge=0)] | Literal["unlimited"] = 1
    cost: Mapping[Annotated[str, Ref("goods")], Annotated[int, Field(ge=0)]] = Field(default_factory=dict)


class Construction(Schema):
    short = "stages"
    stages: tuple[ModelId, ...]
    stage_time: Seconds = 5.0


class Mood(Enum):
    CALM = "calm"
    BUSY = "busy"


class Shop(Schema):
    opens: TimeOfDay = Field(8.0, alias="from")
    until: TimeOfDay = 18.0
    rest: Seconds | None = Field(None, alias="for")
    mood: Mood = Mood.CALM
    lit: bool = True
    sells: tuple[Annotated[str, Ref("things")], ...] = ()
    signs: dict[str, float | str] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _opens_first(self):
        if self.opens > self.until:
            raise ValueError("it closes before it opens")
        return self

    def faults(self, content):
        for index, ware in enumerate(self.sells):
            if "priceless" in content.get(Thing, ware).tags:
                yield Fault(("sells", index), f"{ware} is not for sale")


class Thing(Schema):
    name: str
    description: str = ""
    model: ModelId | None = None
    tags: tuple[str, ...] = ()
    footprint: tuple[Positive, Positive] | None = None


FullThing = create_model(
    "FullThing",
    __base__=Thing,
    buildable=(Buildable | None, None),
    construction=(Construction | None, None),
    shop=(Shop | None, None),
)
KINDS = (
    Kind("buildings", FullThing, "things"),
    Kind("goods", FullThing, "things"),
    Kind("models", Model),
    Kind("colors", Paint, also=("colours",)),
)
BASE = {
    "goods/goods.yaml": "wood: {name: Wood}\nstone: {name: Stone}\n",
    "colors/palette.yaml": 'stone: "#8d8a86"\ntimber: "#7a5230"\nroof_red: "#b5503c"\n',
    "models/sites.yaml": "site_pit:\nsite_frame:\ncabin: {parts: [{color: timber}]}\n",
    "buildings/homes.yaml": """\
        home:
          abstract: true
          tags: [home]
          buildable: {cost: {wood: 5, stone: 2}}
        cabin:
          extends: home
          name: Cabin
          model: cabin
          footprint: [2, 3]
          shop: {sells: [wood], until: "17:00"}
        lodge:
          extends: cabin
          name: Lodge
        """,
}


class Shelf:
    """A folder of packs, with a base pack in it."""

    kinds = KINDS
    schemas = SimpleNamespace(Thing=Thing, FullThing=FullThing, Model=Model, Paint=Paint, Shop=Shop, Mood=Mood)

    def __init__(self, folder):
        self.folder = folder
        self.write("base", BASE, "")

    def write(self, name, files, manifest="requires: [base]"):
        head = f"id: {name}\nname: {name}\nversion: 1.0.0\nformat: 1\n{manifest}\n"
        for path, text in ({"pack.yaml": head} | files).items():
            file = self.folder / name / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
        return self.folder / name

    def load(self, *sources):
        return load_packs(sources or [self.folder], KINDS)

    def good(self, files=None):
        """The content, with these files as the pack `mod`."""
        if files:
            self.write("mod", files)
        loaded = self.load()
        assert [str(error) for error in loaded.errors] == []
        assert not loaded.disabled
        return loaded.content

    def things(self, files=None):
        return self.good(files).all(Thing)

    def errors(self, files=None):
        """The messages for the pack `mod`, which alone must be switched off, leaving the base as it was."""
        if files:
            self.write("mod", files)
        loaded = self.load()
        assert list(loaded.disabled) == ["mod"]
        assert {error.pack for error in loaded.errors} == {"mod"}
        assert loaded.content.tables == self.load(self.folder / "base").content.tables
        return [str(error) for error in loaded.errors]

    def error(self, files=None):
        (error,) = self.errors(files)
        return error


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "packs")

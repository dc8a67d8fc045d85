"""The riders of a household and the devices that they use, as kept in `bikes.yaml`."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ecs_village.core.formats import Formats
from ecs_village.packs.editions import Document
from ecs_village.packs.schema import Schema

THRESHOLD_W = (30, 600)
THRESHOLD_RPM = (30, 150)
THRESHOLD_KMH = (5, 80)
MAX_HR_BPM = (100, 230)


class Cyclist(Schema):
    """One rider. A threshold is the most that they could keep up for about an hour."""

    id: Annotated[int, Field(ge=1)] = 1
    """What their rides are filed under."""
    name: Annotated[str, Field(min_length=1, max_length=24)] = "Rider"
    threshold_w: Annotated[int, Field(ge=THRESHOLD_W[0], le=THRESHOLD_W[1])] = 120
    threshold_rpm: Annotated[int, Field(ge=THRESHOLD_RPM[0], le=THRESHOLD_RPM[1])] = 85
    """For a bike that only tells its cadence."""
    threshold_kmh: Annotated[int, Field(ge=THRESHOLD_KMH[0], le=THRESHOLD_KMH[1])] = 28
    """For one that only tells its speed."""
    max_hr_bpm: Annotated[int, Field(ge=MAX_HR_BPM[0], le=MAX_HR_BPM[1])] = 180
    calibrated: bool = False
    """Whether a threshold has been measured or typed."""
    effort_from: Literal["pedals", "heart"] = "pedals"
    difficulty: Annotated[int, Field(ge=0, le=100)] = 50
    """Percent of a hill's grade that a trainer is given."""
    steepest: Annotated[int, Field(ge=0, le=20)] = 8
    """The cap on the grade that a trainer is given, in percent."""
    hold_power: Annotated[int, Field(ge=0, le=150)] = 0
    """Percent of the threshold that a trainer holds in place of following the hills; 0 is off."""


class Remembered(Schema):
    key: Annotated[str, Field(min_length=1, max_length=200)]
    name: Annotated[str, Field(max_length=200)] = ""
    sort: Literal["power_meter", "bike", "concept2", "speed_cadence", "learned", "heart"] = "bike"
    power_factor: Annotated[int, Field(ge=25, le=400)] = 100
    """Percent. Corrects a device that reads high or low."""


class Household(Schema):
    formats: ClassVar[Formats[Document]] = Formats()

    format: Annotated[int, Field(ge=1)] = 1
    """As read. It is always written as the current one."""
    riding: int = 1
    """The id of whoever is on the bike. Any other number means the first rider."""
    last_id: Annotated[int, Field(ge=1)] = 1
    """So that a new rider never inherits the rides of one who was removed."""
    riders: Annotated[tuple[Cyclist, ...], Field(min_length=1, max_length=24)] = (Cyclist(),)
    devices: Annotated[tuple[Remembered, ...], Field(max_length=24)] = ()

    @property
    def cyclist(self) -> Cyclist:
        return next((each for each in self.riders if each.id == self.riding), self.riders[0])

    def with_cyclist(self, **changes: object) -> "Household":
        """Changes whoever is on the bike."""
        old = self.cyclist
        new = old.model_copy(update=changes)
        riders = tuple(new if each is old else each for each in self.riders)
        return self.model_copy(update={"riders": riders, "riding": new.id})

    def with_distinct_ids(self) -> "Household":
        """A rider who was added to the file by hand may have no id, or a copy of another's."""
        last_id = max(self.last_id, *(each.id for each in self.riders))
        riders, taken = list(self.riders), set()
        for place in sorted(range(len(riders)), key=lambda place: "id" not in riders[place].model_fields_set):
            if riders[place].id in taken:
                last_id += 1
                riders[place] = riders[place].model_copy(update={"id": last_id})
            taken.add(riders[place].id)
        return self.model_copy(update={"riders": tuple(riders), "last_id": last_id})

    def with_ids_after(self, taken: int, since: "Household") -> "Household":
        """Renumbers the riders who were added `since`, if ids up to `taken` have been given out elsewhere."""
        if taken <= since.last_id or self.last_id <= since.last_id:
            return self

        def moved(number: int) -> int:
            return number + taken - since.last_id if number > since.last_id else number

        riders = tuple(each.model_copy(update={"id": moved(each.id)}) for each in self.riders)
        return self.model_copy(update={"riders": riders, "riding": moved(self.riding), "last_id": moved(self.last_id)})

    def with_new_rider(self, name: str) -> "Household":
        """They get on the bike."""
        new = Cyclist(id=max(self.last_id, *(each.id for each in self.riders)) + 1, name=name)
        return self.model_copy(update={"riders": (*self.riders, new), "riding": new.id, "last_id": new.id})

"""What a line of the console means, and what may come next in it."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from ecs_village.core.times import time_of_day
from ecs_village.packs.schema import Schema
from ecs_village.sim.goods import GoodBlock
from ecs_village.sim.things import Thing
from ecs_village.sim.trying import (
    Give,
    SetTime,
    SetWeather,
    Spawn,
    Teleport,
    TeleportTo,
    can_be_given,
    destinations,
)
from ecs_village.sim.weather import Weather
from ecs_village.sim.world import Command
from ecs_village.ui.play import Play
from ecs_village.ui.text import Text, Words

VERBS = {"spawn": "star", "give": "purse", "teleport": "pin", "time": "sun", "weather": "cloud", "help": "query"}
"""Each with its sign."""
_HOURS = {"dawn": 6.0, "morning": 9.0, "noon": 12.0, "afternoon": 15.0, "dusk": 19.0, "evening": 21.0, "midnight": 0.0}
_FEW = 12
"""More things than this are offered by folder and by pack, until a letter is typed."""


class Mistake(Exception):
    """Its text is for the player."""


class Unfinished(Mistake):
    pass


@dataclass(frozen=True, slots=True)
class Completion:
    word: str
    about: str = ""
    model: str | None = None
    sign: str = ""

    @property
    def is_group(self) -> bool:
        return self.word.endswith(("/", ":"))


@dataclass(frozen=True, slots=True)
class Help:
    verbs: Sequence[str]


def split(line: str) -> tuple[list[str], str]:
    """The finished words, and the one being typed."""
    words = line.lower().replace(",", " ").split()
    return (words, "") if not words or line.endswith((" ", ",")) else (words[:-1], words[-1])


def _number(word: str) -> float | None:
    try:
        return number if math.isfinite(number := float(word)) else None
    except ValueError:
        return None


class Language:
    def __init__(self, words: Words, play: Play) -> None:
        self._words, self._play, self._content = words, play, play.world.content

    def usage(self, verb: str) -> str:
        return f"{verb} {self._words(f'console_{verb}_takes')}"

    def about(self, verb: str) -> str:
        return self._words(f"console_{verb}_about")

    def meaning(self, line: str) -> Command | Help:
        """Raises Mistake."""
        verb, *rest = split(line + " ")[0] or [""]
        player = self._play.player
        match self._one_of(verb, {each: each for each in VERBS}, "console_no_command"), rest:
            case "help", [] | [_]:
                verbs = [self._one_of(word, {each: each for each in VERBS}, "console_no_command") for word in rest]
                return Help(verbs or list(VERBS))
            case _, []:
                raise Unfinished(self.usage(verb))
            case (("spawn" | "give"), [_] | [_, _]):
                name, *count = rest[::-1] if rest[0].isdecimal() and not self._content.find(Thing, rest[0]) else rest
                thing = self._id(Thing, name, "console_no_thing")
                return (Spawn if verb == "spawn" else Give)(player, thing, self._count(*count))
            case "teleport", [name] if _number(name) is None:
                return TeleportTo(player, self._id(Thing, name, "console_no_thing"))
            case "teleport", [_]:
                raise Unfinished(self.usage(verb))
            case "teleport", [first, second] if (x := _number(first)) is not None and (
                z := _number(second)
            ) is not None:
                return Teleport(player, x, z)
            case "time", [when]:
                return SetTime(player, self._hour(when))
            case "weather", [name]:
                return SetWeather(player, self._id(Weather, name, "console_no_weather"))
        raise Mistake(self._words("console_write_it", usage=self.usage(verb)))

    def _one_of(self, word: str, known: Mapping[str, str], trouble: str) -> str:
        if word in known:
            return known[word]
        close = _starting(word, known) or get_close_matches(word, known, n=1)
        advice = [self._words("console_did_you_mean", word=self._plain(close[0]))] if close and word else []
        raise Mistake(" ".join([self._words(trouble, word=self._plain(word)), *advice]))

    def _plain(self, word: str) -> str:
        """In quotes, which also keeps a full id from being shown as its thing's name."""
        return f"“{word}”"

    def _id(self, schema: type[Schema], word: str, trouble: str) -> str:
        word = word.rpartition("/")[2]
        known = {self._short(schema, each): each for each in self._content.all(schema)}
        return self._content.find(schema, word) or self._one_of(word, known, trouble)

    def _short(self, schema: type[Schema], full_id: str) -> str:
        bare = full_id.partition(":")[2]
        return bare if self._content.find(schema, bare) == full_id else full_id

    def _count(self, word: str = "1") -> int:
        if not re.fullmatch(r"-?[0-9]+", word):
            raise Mistake(self._words("console_no_count", word=self._plain(word)))
        return int(word)

    def _hour(self, word: str) -> float:
        if match := re.fullmatch(r"([0-9]{1,2})(?:[:.]([0-5][0-9]))?", word):
            hour = int(match[1]) + int(match[2] or 0) / 60
            return 0.0 if hour == 24 else hour
        return _HOURS[self._one_of(word, {each: each for each in _HOURS}, "console_no_time")]

    def completions(self, line: str) -> list[Completion]:
        """For the word being typed, best first. With none that holds it, those that it may be a slip for."""
        done, word = split(line)
        match done:
            case [] | ["help"]:
                choices = [Completion(verb, self.about(verb), sign=sign) for verb, sign in VERBS.items()]
            case ["spawn"]:
                return self._things(word, lambda _id, _thing: True)
            case ["give"]:
                return self._things(word, lambda _id, thing: can_be_given(thing))
            case ["teleport"] if _number(word) is None:
                there = destinations(self._play.world, self._play.player)
                return self._things(word, lambda full_id, _thing: full_id in there)
            case ["spawn" | "give", name] if full_id := self._content.find(Thing, name):
                in_bulk = self._content.get(Thing, full_id).block(GoodBlock)
                counts = ("10", "50", "100", "1000") if in_bulk else ("2", "3", "5", "10")
                return [Completion(count) for count in _starting(word, counts)]
            case ["time"]:
                choices = [
                    Completion(name, time_of_day(hour), sign="sun" if 6 <= hour <= 19 else "moon")
                    for name, hour in _HOURS.items()
                ]
            case ["weather"]:
                choices = [
                    Completion(self._short(Weather, each), sky.name, sign="sun" if sky.sign == "clear" else sky.sign)
                    for each, sky in self._content.all(Weather).items()
                ]
            case _:
                return []
        return _matching(word, choices)

    def _things(self, word: str, wanted: Callable[[str, Thing], bool]) -> list[Completion]:
        content, (folder, slash, name) = self._content, word.rpartition("/")
        things = {each: thing for each, thing in content.all(Thing).items() if wanted(each, thing)}
        # Other kinds use the same ids, for a thing's model say, so a folder of things is one that holds nothing else.
        folders = {kind: ids for kind, ids in content.kinds.items() if set(ids) <= content.all(Thing).keys()}
        if not word and len(things) > _FEW:
            groups = [
                Completion(f"{pack.id}:", pack.name, things[first].pictured_by)
                for pack in content.packs[:0:-1]
                if (first := next((each for each in things if each.startswith(f"{pack.id}:")), None))
            ]
            return groups + [
                Completion(f"{kind}/", self._words(f"console_{kind}"), things[first].pictured_by)
                for kind, ids in folders.items()
                if content.find(Text, f"console_{kind}") and (first := next((i for i in ids if i in things), None))
            ]
        if slash:
            things = {each: things[each] for each in folders.get(folder, ()) if each in things}
        choices = [
            Completion(each if ":" in name else self._short(Thing, each), thing.name, thing.pictured_by)
            for each, thing in things.items()
        ]
        return _matching(name, sorted(choices, key=lambda choice: choice.word))


def _starting(word: str, known: Iterable[str]) -> list[str]:
    return [each for each in known if each.startswith(word)]


def _matching(word: str, choices: Sequence[Completion]) -> list[Completion]:
    """A thing's name counts too, so that it can be found in the player's own language."""
    holding = [each for each in choices if word in each.word or (each.model and word in each.about.lower())]
    if holding:
        return sorted(holding, key=lambda each: (each.word != word, not each.word.startswith(word)))
    by_word = {each.word: each for each in choices}
    return [by_word[close] for close in get_close_matches(word, by_word, n=4)]

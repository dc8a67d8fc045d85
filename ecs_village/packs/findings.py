"""The errors of one attempt at loading, and who had a hand in each."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ecs_village.packs import limits
from ecs_village.packs.nodes import Node
from ecs_village.packs.problems import GivingUp, Problem


class Findings:
    def __init__(self) -> None:
        self.warnings: list[Problem] = []
        self._found: list[tuple[Problem, Sequence[Node]]] = []
        self._places: set[str] = set()

    @property
    def errors(self) -> list[Problem]:
        return list(dict.fromkeys(problem for problem, _ in self._found))

    def add(self, problems: Iterable[Problem], authors: Sequence[Node] = ()) -> None:
        """`authors` are the keys of the definitions and patches that led here, in order."""
        if not problems:
            return
        # Heirs repeat their parent's errors, each under its own name.
        new = [problem for problem in problems if problem.place not in self._places]
        self._places.update(problem.place for problem in new)
        self._found += [(problem, authors) for problem in new]

    def fail(self, at: Node, message: str, authors: Sequence[Node] = ()) -> None:
        self._found.append((at.problem(message), authors))
        self.stop_if_full()

    def stop_if_full(self) -> None:
        if len(self._found) >= limits.ERRORS:
            raise GivingUp.past_error_limit([self._found.pop()[0]])

    def give_up(self, stop: GivingUp) -> None:
        self._found += [(problem, ()) for problem in stop.problems]

    def blaming(self, pack: str) -> list[Problem]:
        """Every error as the doing of one pack. One that shows in another's file moves to the line that led to it."""
        errors = []
        for problem, authors in self._found:
            if problem.pack != pack:
                cause = next((key for key in reversed(authors) if key.origin.pack == pack), None)
                if cause:
                    problem = cause.problem(f"this breaks {problem.place}: {problem.message}")
                else:
                    problem = replace(problem, pack=pack, message=f"{problem.message} (caused by the pack {pack})")
            errors.append(problem)
        return list(dict.fromkeys(errors))

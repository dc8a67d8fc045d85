"""What a translation still lacks, as YAML to fill in."""

import json
from collections.abc import Collection, Iterator

from ecs_village.packs.loader import Loaded
from ecs_village.packs.pack import Definition
from ecs_village.packs.prose import Phrase, phrases
from ecs_village.packs.translating import shared_as


def untranslated(loaded: Loaded, pack_id: str, of_packs: Collection[str]) -> Iterator[tuple[Definition, Phrase]]:
    """Words that heirs repeat come once."""
    done, seen = loaded.written.translations.get(pack_id, {}), set()
    for definition in loaded.written.drafts:
        value = loaded.content.as_written.tables[definition.kind.schema].get(definition.id)
        for phrase in phrases(value) if definition.pack in of_packs else ():
            key = shared_as(definition, phrase)
            if (definition, phrase.path) not in done and not (definition.extends and key and key in seen):
                seen.add(key)
                yield definition, phrase


def template(missing: list[tuple[Definition, Phrase]], bare: str) -> str:
    """Each entry is blank, which counts as not yet written, beside its original. Ids of the pack `bare` are short."""
    kinds: dict[str, dict[str, list[Phrase]]] = {}
    for definition, phrase in missing:
        name = definition.name if definition.pack == bare else definition.id
        kinds.setdefault(definition.kind.name, {}).setdefault(name, []).append(phrase)
    lines = []
    for kind, definitions in kinds.items():
        lines.append(f"{kind}:")
        for name, own in definitions.items():
            lines += [f"  {name}:"] if own[0].path else []
            for phrase in own:
                key = f"    {phrase.path}" if phrase.path else f"  {name}"
                original = json.dumps(phrase.text, ensure_ascii=False)[1:-1] or "(blank in the original)"
                lines.append(f'{key}: ""  # {original}')
    return "".join(f"{line}\n" for line in lines)

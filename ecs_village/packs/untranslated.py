"""What a translation still lacks, as YAML to fill in."""

import json
from collections.abc import Collection, Iterator

from ecs_village.packs.loader import Loaded
from ecs_village.packs.pack import Definition
from ecs_village.packs.prose import Phrase, phrases
from ecs_village.packs.translating import PACK_FIELDS, PACKS, shared_as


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


def template(loaded: Loaded, pack_id: str, of_packs: Collection[str]) -> tuple[str, int]:
    """With the count of its entries. Each is blank, which counts as not yet written, and has its original beside it."""
    kinds: dict[str, dict[str, dict[str, str]]] = {}
    for pack in loaded.written.packs:
        for key in PACK_FIELDS if pack.id in of_packs else ():
            if getattr(pack.manifest, key) and key not in loaded.written.pack_words.get(pack.id, ()):
                kinds.setdefault(PACKS, {}).setdefault(pack.id, {})[key] = getattr(pack.manifest, key)
    for definition, phrase in untranslated(loaded, pack_id, of_packs):
        name = definition.name if definition.pack == loaded.written.packs[0].id else definition.id
        kinds.setdefault(definition.kind.name, {}).setdefault(name, {})[phrase.path] = phrase.text
    lines, count = [], 0
    for kind, definitions in kinds.items():
        lines.append(f"{kind}:")
        for name, own in definitions.items():
            lines += [] if "" in own else [f"  {name}:"]
            count += len(own)
            for path, text in own.items():
                key = f"    {path}" if path else f"  {name}"
                original = json.dumps(text, ensure_ascii=False)[1:-1] or "(blank in the original)"
                lines.append(f'{key}: ""  # {original}')
    return "".join(f"{line}\n" for line in lines), count

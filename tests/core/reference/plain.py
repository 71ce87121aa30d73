"""Random grammars over bare phones, with many rewrites and choices, to try the runtime on."""

import json

PHONES = "ptkaiun"
CLASSES = ["C", "V", "[+nasal]", "!a", "{p, a}"]


def _context(rng):
    names = rng.choices([*PHONES, *CLASSES, "#"], k=rng.choice([0, 0, 1, 1, 2]))
    return " ".join(
        name if name == "#" else rng.choice(["{}", "{}", "{}", "({})", "{}*"]).format(name) for name in names
    )


def _places(rng, count):
    return ", ".join(f"{_context(rng)} _ {_context(rng)}" for _ in range(count))


def random_rewrite(rng, either=True):
    target = rng.choices(PHONES, k=rng.choice([0, 1, 1, 1, 1, 2]))
    sizes = [0, 1, 1, 1, 2] if target else [1, 1, 2]
    outputs = [rng.choices(PHONES, k=rng.choice(sizes)) for _ in range(1 + (either and rng.random() < 0.15))]
    change = f"{' '.join(target) or '∅'} -> {' | '.join(' '.join(output) or '∅' for output in outputs)}"
    return f"{change} / {_places(rng, rng.choice([1, 1, 2]))}" + rng.choice(["", "", f" // {_places(rng, 1)}"])


def random_rules(rng, count, optional=0.3, either=True):
    return [
        {
            "rewrites": [random_rewrite(rng, either) for _ in range(rng.choice([1, 1, 2, 3]))],
            "direction": rng.choice(["simultaneous"] * 3 + ["left-to-right", "right-to-left"]),
            "optional": rng.random() < optional,
            "probability": rng.choice([None, 0.2, 0.5, 0.9]),
        }
        for _ in range(count)
    ]


def grammar_text(rules):
    entries = {}
    for at, rule in enumerate(rules):
        entry = entries[f"r{at}"] = {"rewrite": rule["rewrites"], "direction": rule["direction"]}
        if rule["optional"]:
            entry |= {"probability": rule["probability"]} if rule["probability"] else {"optional": True}
    return json.dumps({"phones": " ".join(PHONES), "rules": entries}, ensure_ascii=False)


def random_words(rng, count, longest=6):
    return ["".join(rng.choices(PHONES, k=rng.randint(0, longest))) for _ in range(count)]

"""Random grammars, and a direct interpreter of their rules that shares no code with the compiler."""

import json
import re

PHONES = "ptkaiun"
CLASSES = {"C": "ptkn", "V": "aiu", "[+nasal]": "n", "!a": "ptkiun", "{p, a}": "pa"}


def _context(rng):
    """A context in the notation, and as a regular expression over one character for each phone."""
    notation, pattern = [], ""
    for _ in range(rng.choice([0, 0, 1, 1, 2])):
        name = rng.choice([*PHONES, *CLASSES, "#"])
        one = f"[{CLASSES.get(name, name)}]"
        shape = rng.choice(["{}", "{}", "{}", "({})", "{}*"]) if name != "#" else "{}"
        notation.append(shape.format(name))
        pattern += one + {"{}": "", "({})": "?", "{}*": "*"}[shape]
    return " ".join(notation), pattern


def random_rewrite(rng, either=True):
    target = "".join(rng.choices(PHONES, k=rng.choice([0, 1, 1, 1, 1, 2])))
    sizes = [0, 1, 1, 1, 2] if target else [1, 1, 2]
    outputs = ["".join(rng.choices(PHONES, k=rng.choice(sizes))) for _ in range(1 + (either and rng.random() < 0.15))]
    environments = [(_context(rng), _context(rng)) for _ in range(rng.choice([1, 1, 2]))]
    exceptions = [(_context(rng), _context(rng)) for _ in range(rng.choice([0, 0, 1]))]

    def written(places):
        return ", ".join(f"{left[0]} _ {right[0]}" for left, right in places)

    text = f"{' '.join(target) or '∅'} -> {' | '.join(' '.join(o) or '∅' for o in outputs)} / {written(environments)}"
    text += f" // {written(exceptions)}" if exceptions else ""
    patterns = [[(left[1], right[1]) for left, right in side] for side in (environments, exceptions)]
    return {"text": text, "target": target, "outputs": outputs, "environments": patterns[0], "exceptions": patterns[1]}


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
        entry = entries[f"r{at}"] = {"rewrite": [r["text"] for r in rule["rewrites"]], "direction": rule["direction"]}
        if rule["optional"]:
            entry |= {"probability": rule["probability"]} if rule["probability"] else {"optional": True}
    return json.dumps({"phones": " ".join(PHONES), "rules": entries}, ensure_ascii=False)


def random_words(rng, count, longest=6):
    return ["".join(rng.choices(PHONES, k=rng.randint(0, longest))) for _ in range(count)]


def outputs_of_rule(rule, word):
    backwards = rule["direction"] == "right-to-left"

    def turned(text):
        return text[::-1] if backwards else text

    text = turned(word)

    def holds(rewrite, at, done):
        target = turned(rewrite["target"])
        behind = text[:at] if rule["direction"] == "simultaneous" else done
        ahead = text[at + len(target) :]
        before, after = (ahead[::-1], behind[::-1]) if backwards else (behind, ahead)

        def any_of(places):
            return any(re.search(f"{left}$", f"#{before}") and re.match(right, f"{after}#") for left, right in places)

        return text.startswith(target, at) and any_of(rewrite["environments"]) and not any_of(rewrite["exceptions"])

    def from_place(at, done):
        insertion = next((r for r in rule["rewrites"] if not r["target"] and holds(r, at, done)), None)
        inserted = [turned(output) for output in insertion["outputs"]] if insertion else []
        for now in (done + more for more in inserted + [""] * (rule["optional"] or not insertion)):
            matches = [r for r in rule["rewrites"] if r["target"] and holds(r, at, now)]
            match = max(matches, key=lambda rewrite: len(rewrite["target"]), default=None)
            for output in match["outputs"] if match else ():
                yield from from_place(at + len(match["target"]), now + turned(output))
            if rule["optional"] or not match:
                yield from from_place(at + 1, now + text[at]) if at < len(text) else [turned(now)]

    return set(from_place(0, ""))


def outputs_of(rules, word):
    forms = {word}
    for rule in rules:
        forms = {output for form in forms for output in outputs_of_rule(rule, form)}
    return forms

"""Random grammars in the whole notation, as the mappings that their files hold, and random forms for them."""

import re

from tests.core.reference.forms import FEATURES
from tests.core.reference.notation import CLASSES, SEQUENCES
from tests.core.reference.writing import METRIC

CONSONANTS, VOWELS = [*"pbtdmn", *"ttn"], ["a", "a", "a", "i", "i", "aː", "iː"]
TOPICS = ["stress", "boundaries", "spellings", "syllables", "repeats", "variables", "keys"]

# Each topic's parts of a target, with what may stand in their place in the output.
CHANGES = {
    "": {
        "t": ["t", "d", "∅", "n"],
        "a": ["a", "i", "∅", "[+long]"],
        "C": ["C", "C[+voice]", "t", "∅"],
        "V": ["V", "V[+long]", "[-long]", "i", "∅"],
        "[-sonorant]": ["[-voice]", "[+voice]", "∅"],
        "[+nasal]": ["m", "∅"],
        "Hard": ["Soft", "Hard"],
        "{p, t, n}": ["{b, d, m}", "{t, ∅, p}", "n"],
        "{a, t i}": ["{i, d}", "∅"],
    },
    "stress": {"ˈV": ["[+long]", "[-stress]"], "V[-stress]": ["[+secondary]", "i", "∅"], "i": ["ˈa", "[+stress]", "a"]},
    "spellings": {"a<o>": ["i", "∅"], "V<e>": ["[+long]", "a"], "C<h>": ["d"], "∅<e>": ["i"]},
    "syllables": {
        "σ": ["σ", "σ[+stress]", "σ[+secondary]", "∅"],
        "σ[+heavy]": ["σ[+stress]"],
        "σ[+stress]": ["σ[-stress]"],
        "[-sonorant +coda]": ["[-voice]", "∅"],
        "C[+onset]": ["C[+voice]", "∅"],
        "[+stray]": ["∅", "n"],
        "V[+heavy]": ["V[-long]"],
    },
    "repeats": {
        "C*": ["C*", "C*", "C[+voice]*", "∅"],
        "V{1,}": ["V{1,}", "V[+long]{1,}", "i"],
        "(C)": ["(C)", "(C[+voice])", "∅"],
        "C{1,2}": ["C{1,2}", "C[+voice]{1,2}", "t"],
        "C{2}": ["C{2}", "n"],
        "{p, t}*": ["{b, d}*"],
        "(C V)*": ["(C V)*", "(C V[+long])*", "∅"],
        "Mora": ["Mora", "∅"],
        "Rhyme": ["Rhyme", "∅"],
    },
}
# Whole changes, in which parts move or depend on each other. `<` and `>` stand for what must be beside the target.
WHOLE = {
    "": ["∅ -> i", "∅ -> t", "∅ -> n a", "t -> d | n", "V -> i | ∅", "C C -> t", "V -> a i", "V V -> aː", "C V -> V C"],
    "stress": ["V C V -> V[+stress] C V[-stress]", "C V -> i", "V -> [+stress]", "V -> [-stress]"],
    "boundaries": [
        *["+ -> ∅", ". -> ∅", "# -> ∅", "∅ -> .", "∅ -> +", "V # -> i #", "# C -> #", "V # -> i", "# -> i #"],
        *["C . C -> C . t", "V . -> V[+long] .", ". C -> . d", "C + -> t +", "V # C -> V ∅ C", "# V # -> # i #"],
    ],
    "syllables": ["σ -> [+stress]", "σ σ -> σ[+stress] σ", "σ=1 σ -> =1", "∅ -> .", "∅ -> i", "V . -> V[+long] ."],
    "repeats": [
        *["a C* i -> i C*", "V C* -> C* V", "C* V -> V C*", "V (C) -> (C) V", "C* C -> C* i C", "t -> t{2}"],
        *["(C) (C) -> (C) i (C)", "{a C*, i} -> {i C*, a}", "V=1 C* V=2 -> =2 C* =1", "V C{1,} -> V", "V V* -> a"],
        *["C{1,2} C{1,2} -> C{1,2} a C{1,2}", "(C V)* n -> n (C V)*", "C*=1 V=2 -> =2 =1", "C{1,2}=1 V -> =1 i =1 V"],
    ],
    "variables": [
        *["C=1 V=2 -> =2 =1", "V=1 =1 -> =1[+long]", "C=1 -> =1 =1", "{C V}=1 -> =1 =1", "{C V}=1 =1 -> =1"],
        *["C=1 -> ∅ / _ =1", "∅ -> =1 / V=1 C _", "∅ -> =1 / _ {C V}=1", "V -> =1 / V=1 C* _", "C=1 -> n / _ V =1"],
        *["[+nasal] -> [αplace] / _ [-sonorant αplace]", "[-sonorant] -> [αvoice] / _ [-sonorant αvoice]"],
        *["[-sonorant] -> [-αvoice] / C[αvoice] _", "V -> [αlong] / V[αlong] C* _", "C[αvoice] -> ∅ / _ C[αvoice]"],
        *["∅ -> [αplace +plosive -voice] / [+nasal αplace] _", "V -> i / C[αplace] _ C[αplace]"],
        *["[-sonorant] -> [α{voice place}] / _ [-sonorant α{voice place}]", "V -> [αlong] / _ C V[-αlong]"],
    ],
}
CONTEXTS = {
    "": ["C", "C", "V", "V", "a", "t", "[+voice]", "[+nasal]", "!a", "{t, i}", "[]", "(C)", "C*", "Hard", "V[-long]"],
    "stress": ["ˈV", "V[-stress]", "V[+stress]", "ˌa"],
    "boundaries": ["+", ".", ".", "(#) C", "(+) V"],
    "spellings": ["V<o>", "a<e>", "∅<e>", "C<h>"],
    "syllables": [".", ".", "σ", "σ", "σ[+stress]", "σ[-heavy]", "σ{2}", "[+coda]", "[+onset]", "[+stray]"],
    "repeats": ["C{2}", "C{1,}", "(C V)*", "C{0,1}", "{C, V V}", "Mora", "Rhyme"],
}
TIERS = {
    "V": [
        "a -> i / i _",
        "V -> [αlong] / _ V[αlong]",
        "a i -> i a",
        "V -> ∅ / _ #",
        "∅ -> i / a _ a",
        "V=1 =1 -> =1 ∅",
    ],
    "C": ["[-sonorant] -> [+voice] / [+voice] _", "C=1 -> n / _ =1", "t C -> d C", "C -> ∅ / # _", "∅ -> t / n _"],
}
SYLLABLES = {
    "onsets": [["C"], ["C", "Hard n"], ["C*"], ["[-nasal -syllabic]"], ["C", "C C / V[-stress] _"], ["C", "C=1 =1"]],
    "nuclei": [["V"], ["V", "a i"]],
    "codas": [["[+nasal]"], ["C"], ["C", "n t"]],
    "heavy": [["[+long]"], ["[+long]", "V [+nasal]"]],
}


class Generator:
    def __init__(self, rng, *topics):
        """Each grammar keeps to a few topics, these among them, so that its rules meet."""
        self.rng = rng
        self.topics = [*topics, *rng.sample(TOPICS, rng.choice([1, 2, 2, 3]) - len(topics))]

    def _table(self, tables):
        return tables[self.rng.choice(["", *(topic for topic in self.topics if topic in tables)])]

    def _side(self, step, edges):
        parts = [self.rng.choice(self._table(CONTEXTS)) for _ in range(self.rng.choice([0, 0, 0, 1, 1, 1, 2]))]
        parts = parts[:1] if parts == [".", "."] else [part for part in parts if edges or "#" not in part]
        parts += [self.rng.choice(["#", "#", "##"])] * (self.rng.random() < 0.15)
        return " ".join(parts[::step])

    def _place(self, edges, inner="_"):
        return f"{self._side(-1, edges)} {inner} {self._side(1, edges)}".strip()

    def _change(self):
        if self.rng.random() < 0.5:
            return self.rng.choice(self._table(WHOLE))
        pairs = [self.rng.choice([*self._table(CHANGES).items()]) for _ in range(self.rng.choice([1, 1, 2, 2, 3]))]
        pairs = [*{target.strip("(ˈ")[0]: (target, outputs) for target, outputs in pairs}.values()]
        return f"{' '.join(target for target, _ in pairs)} -> {' '.join(self.rng.choice(o) for _, o in pairs)}"

    def rewrite(self, edges=True):
        """With no `edges`, it stays inside a word."""
        change, _, inner = self._change().partition(" / ")
        if "#" in change and not edges:
            return self.rewrite(edges)
        places = [self._place(edges, inner or "_") for _ in range(self.rng.choice([1, 1, 1, 2]))]
        exception = self._place(edges)
        return f"{change} / {', '.join(places)}" + f" // {exception}" * (self.rng.random() < 0.2 and exception != "_")

    def _constraint(self):
        parts = [self.rng.choice([*self._table(CHANGES)]) for _ in range(self.rng.choice([1, 2]))]
        patterns = [f"{' '.join(parts)} / {self._place(True)}", "C C"][: self.rng.choice([1, 1, 2])]
        return self.rng.choice([{"forbid": patterns[0]}, {"avoid": patterns, "cost": 0.75}])

    def rule(self, earlier):
        rng = self.rng
        key = rng.choice(["tier", "otherwise", "repeat", "use", "constraint", ""]) if "keys" in self.topics else ""
        if key == "constraint":
            return self._constraint()
        if key == "use" and (usable := [name for name, rule in earlier.items() if "use" not in rule]):
            return {"use": rng.choice(usable)}
        rule = {"rewrite": [self.rewrite(key != "otherwise") for _ in range(rng.choice([1, 1, 1, 2]))]}
        if any(re.search(r"σ.*->|^∅ -> .*[σ.] +_|^\. .*->", rewrite) for rewrite in rule["rewrite"]):  # no fixed rank
            del rule["rewrite"][1:]
        if key == "tier":
            tier = rng.choice([*TIERS])
            rule = {"rewrite": rng.sample(TIERS[tier], rng.choice([1, 2])), "tier": tier}
        if key == "otherwise":
            second, third = self.rewrite(edges=False), self.rewrite(edges=False)
            rule["otherwise"] = rng.choice([second, second, {"rewrite": second, "otherwise": third}])
        rule |= {"repeat": rng.choice([2, 3])} if key == "repeat" else {}
        rule |= rng.choice([{}, {}, {}, {"direction": "left-to-right"}, {"direction": "right-to-left"}])
        if key == "repeat" and rule["repeat"] > 2:  # optional passes of it would take long to compile
            return rule
        return rule | rng.choice([{}, {}, {}, {}, {"optional": True}, {"probability": rng.choice([0.2, 0.9])}])

    def grammar(self):
        rules = {}
        for at in range(self.rng.choice([1, 1, 2, 2, 3])):
            rules[f"r{at}"] = self.rule(rules)
        grammar = {"phones": " ".join(FEATURES), "classes": CLASSES, "sequences": SEQUENCES, "metric": METRIC}
        if "syllables" in self.topics:
            chosen = [key for key in SYLLABLES if key == "onsets" or self.rng.random() < 0.3]
            grammar["syllables"] = {key: self.rng.choice(SYLLABLES[key]) for key in chosen}
        return grammar | {"rules": rules}

    def _sometimes(self, topics, chance, choices):
        return self.rng.choice(choices) if {*topics} & {*self.topics} and self.rng.random() < chance else ""

    def form(self):
        rng, tokens = self.rng, []
        for at in range(rng.choice([1, 2, 2, 3, 3, 4])):
            shape = rng.choice(["CV", "CV", "CV", "CVC", "CVC", "V", "VC", "CCV", "CVCC", "C"])
            if at:
                tokens.append(rng.choice(["#"] + [self._sometimes(["boundaries", "syllables"], 0.3, ".+")] * 6))
            stress = self._sometimes(["stress", "syllables"], 0.4, "ˈˈˌ") if "V" in shape else ""
            marked = 0 if rng.random() < 0.3 else shape.find("V")
            for place, kind in enumerate(shape):
                phone = stress * (place == marked) + rng.choice(VOWELS if kind == "V" else CONSONANTS)
                tokens.append(phone + self._sometimes(["spellings"], 0.5, ["<o>", "<e>"] if kind == "V" else ["<h>"]))
            tokens.append(self._sometimes(["spellings"], 0.2, ["∅<e>", "∅<h>"]))
        return " ".join(filter(None, tokens))

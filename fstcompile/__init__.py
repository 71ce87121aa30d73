"""Compile accents, written as YAML rewrite rules, into weighted finite-state transducers.

Names are imported on first use, so that `import fstcompile` loads neither pynini nor Numba.
"""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

_HOMES = {
    "FstcError": "errors",
    "load": "compiler.compiled",
    "Grammar": "compiler.compiled",
    "Variant": "runtime.search",
    "Variants": "runtime.search",
    "write_variants": "compiler.table",
    "explain": "debug.derivation",
    "why_not": "debug.reasons",
    "check": "debug.checks",
    "count_firings": "debug.firings",
    "draw": "debug.drawing",
    "catalogue": "debug.catalogue",
    "Inventory": "phones.inventory",
    "load_inventory": "phones.inventory",
    "Lexicon": "lexicon.entries",
    "load_lexicon": "compiler.recipes.sources",
    "accent_tree": "regional.tree",
    "differing_rules": "regional.differences",
    "differing_words": "regional.differences",
    "accent_lexicon": "regional.lexicons",
    "fill_lexicon": "regional.filling",
    "transcribe": "regional.corpus",
    "derive_codings": "regional.codings",
    "build_lexicon": "compiler.recipes.build",
    "load_metric": "phones.metric",
    "distance": "assess.distance",
    "distances": "assess.distance",
    "distance_matrix": "assess.distance",
    "compare": "assess.distance",
    "compare_all": "assess.distance",
    "compare_pairs": "assess.distance_files",
    "read_matrix": "assess.distance_files",
    "score": "assess.score",
    "edit_transducer": "assess.transducer",
    "lookup": "assess.lookup",
    "Index": "assess.lookup",
    "read_queries": "assess.lookup",
    "read_observations": "assess.observations",
    "export_grammar": "export.formats",
    "expand_lexicon": "export.expansion",
    "Pruning": "export.pruning",
    "confusions": "export.confusability",
    "map_inventory": "export.mapping",
    "merge_inventories": "export.merging",
    "fit": "learn.fitting",
    "learn_grammar": "learn.learner",
    "identify": "assess.identification",
    "diagnose": "assess.diagnosis",
    "write_diagnosis_report": "report.diagnosis",
    "evaluate": "assess.evaluation",
    "write_evaluation_report": "report.evaluation",
    "read_recordings": "speech.recordings",
    "align_recordings": "speech.alignment",
    "acoustic_distances": "speech.acoustics",
    "write_acoustics_report": "report.acoustics",
    "recognise": "speech.recognition",
    "train_grader": "grading.grader",
    "load_grader": "grading.storage",
    "predictive_phones": "grading.predictors",
}

__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'fstcompile' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"fstcompile.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]

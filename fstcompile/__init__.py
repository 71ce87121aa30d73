"""Compile accents, written as YAML rewrite rules, into weighted finite-state transducers.

Names are imported on first use, so that `import fstcompile` loads neither pynini nor Numba.
"""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

_HOMES = {
    "FstcError": "errors",
    "load": "engine.grammar",
    "Grammar": "engine.grammar",
    "Variant": "runtime.search",
    "Variants": "runtime.search",
    "write_variants": "words.table",
    "explain": "inspection.derivation",
    "why_not": "inspection.reasons",
    "check": "inspection.checks",
    "count_firings": "inspection.firings",
    "draw": "inspection.drawing",
    "catalogue": "inspection.catalogue",
    "Inventory": "phones.inventory",
    "load_inventory": "phones.inventory",
    "Lexicon": "lexicon.entries",
    "load_lexicon": "engine.lexicons",
    "accent_tree": "inspection.tree",
    "differing_rules": "inspection.differences",
    "differing_words": "inspection.differences",
    "accent_lexicon": "words.lexicons",
    "fill_lexicon": "words.filling",
    "transcribe": "words.corpus",
    "derive_codings": "words.codings",
    "build_lexicon": "engine.lexicons",
    "load_metric": "phones.metric_files",
    "distance": "comparison.distance",
    "distances": "comparison.distance",
    "distance_matrix": "comparison.distance",
    "compare": "comparison.distance",
    "compare_all": "comparison.distance",
    "compare_pairs": "comparison.distance_files",
    "read_matrix": "comparison.distance_files",
    "score": "assess.score",
    "edit_transducer": "comparison.edit_transducer",
    "lookup": "comparison.lookup",
    "Index": "comparison.lookup",
    "read_queries": "comparison.distance_files",
    "read_observations": "observed.observations",
    "export_grammar": "export.formats",
    "expand_lexicon": "export.expansion",
    "Pruning": "export.pruning",
    "confusions": "export.confusability",
    "map_inventory": "phonesets.mapping",
    "merge_inventories": "phonesets.merging",
    "fit": "assess.fitting",
    "learn_grammar": "learn.learner",
    "identify": "assess.identification",
    "diagnose": "assess.diagnosis",
    "write_diagnosis_report": "report.diagnosis",
    "evaluate": "assess.evaluation",
    "write_evaluation_report": "report.evaluation",
    "read_recordings": "observed.recordings",
    "align_recordings": "speech.alignment",
    "acoustic_distances": "speech.acoustics",
    "write_acoustics_report": "report.acoustics",
    "recognise": "speech.recognition",
    "train_grader": "grading.grader",
    "load_grader": "grading.grader",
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

"""The public names. Editors and mypy read this list, and `__init__.py` imports from it on first use."""

from .assess.diagnosis import diagnose as diagnose
from .assess.evaluation import evaluate as evaluate
from .assess.fitting import fit as fit
from .assess.identification import identify as identify
from .assess.score import score as score
from .assess.shifts import shifts as shifts
from .comparison.distance import (
    compare as compare,
    compare_all as compare_all,
    distance as distance,
    distance_matrix as distance_matrix,
    distances as distances,
)
from .comparison.distance_files import (
    compare_pairs as compare_pairs,
    read_matrix as read_matrix,
    read_queries as read_queries,
)
from .comparison.edit_transducer import edit_transducer as edit_transducer
from .comparison.lookup import Index as Index, lookup as lookup
from .comparison.marks import mark_changes as mark_changes
from .dictionaries.loader import Dictionary as Dictionary
from .engine.grammar import Grammar as Grammar, load as load
from .engine.lexicons import build_lexicon as build_lexicon, load_lexicon as load_lexicon
from .engine.workspace import Workspace as Workspace
from .errors import FstcError as FstcError
from .export.confusability import confusions as confusions
from .export.downloads import export_download as export_download
from .export.expansion import expand_lexicon as expand_lexicon
from .export.formats import export_grammar as export_grammar
from .export.pruning import Pruning as Pruning
from .export.symbols import dictionary_symbols as dictionary_symbols
from .grading.grader import load_grader as load_grader, train_grader as train_grader
from .grading.predictors import predictive_phones as predictive_phones
from .inspection.catalogue import bundled_grammars as bundled_grammars, catalogue as catalogue
from .inspection.checks import check as check, example_inputs as example_inputs
from .inspection.derivation import explain as explain
from .inspection.differences import differing_rules as differing_rules, differing_words as differing_words
from .inspection.drawing import draw as draw
from .inspection.firings import count_firings as count_firings
from .inspection.reasons import why_not as why_not
from .inspection.side_by_side import side_by_side as side_by_side
from .inspection.stories import explain_word as explain_word
from .inspection.tree import accent_tree as accent_tree
from .io.progress import messages_to as messages_to
from .learn.learner import learn_grammar as learn_grammar
from .lexicon.entries import Lexicon as Lexicon
from .lexicon.unknown import UnknownWordError as UnknownWordError
from .metrics.fitting import FittedMetric as FittedMetric, fit_metric as fit_metric
from .observed.observations import read_observations as read_observations
from .observed.recordings import read_recordings as read_recordings
from .phones.inventory import Inventory as Inventory, load_inventory as load_inventory
from .phones.keyboard import ipa_keys as ipa_keys
from .phones.metric_files import load_metric as load_metric
from .phonesets.mapping import map_inventory as map_inventory
from .phonesets.merging import merge_inventories as merge_inventories
from .report.acoustics import write_acoustics_report as write_acoustics_report
from .report.diagnosis import write_diagnosis_report as write_diagnosis_report
from .report.evaluation import write_evaluation_report as write_evaluation_report
from .runtime.search import Variant as Variant, Variants as Variants
from .speech.acoustics import acoustic_distances as acoustic_distances
from .speech.alignment import align_recordings as align_recordings
from .speech.models import load_acoustic_model as load_acoustic_model
from .speech.recognition import recognise as recognise
from .speech.training import train_phones as train_phones
from .voice.corpus import speak_corpus as speak_corpus
from .voice.speaking import speak as speak, voice_for as voice_for
from .voice.speech import Speech as Speech
from .voice.voice import Voice as Voice, load_voice as load_voice
from .warming import warm as warm
from .words.codings import derive_codings as derive_codings
from .words.corpus import transcribe as transcribe
from .words.filling import fill_lexicon as fill_lexicon
from .words.g2p import G2P as G2P, load_g2p as load_g2p, train_g2p as train_g2p
from .words.lexicons import accent_lexicon as accent_lexicon
from .words.table import write_variants as write_variants

__version__: str

"""The neural model on speakers and a voice that its layer was not trained on: scores, errors and recognition."""

import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

import fstcompile
from benchmarks.accuracy.speech import GRAMMAR, UNPRUNED, figures_of, part_of
from benchmarks.listening.building import layer_of_known_speakers
from benchmarks.listening.corpus import Corpus
from benchmarks.listening.synthetic import NEW_VOICE, Form, Slips, speak_all
from benchmarks.measure import Figure
from fstcompile.assess.findings import ACCENT, CORRECT, LEXICAL
from fstcompile.phonesets.phone_sets import load_phone_set
from fstcompile.speech.aligned import MISFIT
from fstcompile.speech.model import mapping_into
from fstcompile.speech.neural.layer import PhoneLayer
from fstcompile.speech.recognition import Recognition
from fstcompile.speech.scoring import word_errors

PLANTED_SENTENCES, PLANTED_LEVEL = 200, "2"
CLEAN, POOR = 1.0, 0.6


def verdicts_on(rows: Sequence[dict[str, str]]) -> list[str]:
    """`diagnose` passes over a word that was left out, which counts as a lexical error here."""
    found = iter(fstcompile.diagnose(GRAMMAR, rows).table())
    return [next(found).verdict if row["observed"] else LEXICAL for row in rows]


def scores(corpus: Corpus, layer: PhoneLayer) -> Iterator[Figure]:
    aligned = fstcompile.align_recordings(corpus.held_out, GRAMMAR, model=layer)
    unrated = fstcompile.align_recordings(corpus.held_out, model=replace(layer, rater={}))
    both = zip(corpus.agreement(aligned.recordings), corpus.agreement(unrated.recordings), strict=True)
    for name, target, (pairs, raw) in zip(("word", "phone"), ("≥ 0.60", "≥ 0.52"), both, strict=True):
        r, without = (np.corrcoef(own.T)[0, 1] for own in (pairs, raw))
        yield Figure(f"r with the experts, {len(pairs):,} {name} scores", r, f"{without:.3f} with no rater", target)
    verdicts = np.array(verdicts_on(list(aligned.rows())))
    ratings = corpus.agreement(aligned.recordings)[0][:, 1]
    for name, own in (("10", ratings == CLEAN), ("6 or less", ratings <= POOR)):
        about = f"Of {own.sum():,} words that the experts rate {name}"
        yield Figure(f"{about}: diagnosed with any error", np.mean(verdicts[own] != CORRECT))
        yield Figure(f"{about}: diagnosed with a lexical one", np.mean(~np.isin(verdicts[own], [CORRECT, ACCENT])))
    texts = random.Random(0).sample(corpus.sentences(), len(corpus.held_out))
    wrong = [r._replace(text=text) for r, text in zip(corpus.held_out, texts, strict=True) if text != r.text]
    for name, own in (("the right", aligned), ("another", fstcompile.align_recordings(wrong, model=layer))):
        listed = sum(MISFIT in error.cause for error in own.skipped)
        total = listed + len(own.recordings)
        yield Figure(f"Not fitting, of {total} with {name} text", listed / total)


def untold(corpus: Corpus, layer: PhoneLayer) -> Iterator[Figure]:
    aligned = fstcompile.align_recordings([r._replace(text="") for r in corpus.held_out], model=layer)
    heard = {own.recording.path: own.recording.text.split() for own in aligned.recordings}
    errors = sum(sum(word_errors(r.text.split(), heard.get(r.path, []))) for r in corpus.held_out)
    yield Figure(
        "Word accuracy of `align` with no text", 1 - errors / sum(len(r.text.split()) for r in corpus.held_out)
    )


def planted(corpus: Corpus, layer: PhoneLayer, folder: Path) -> Iterator[Figure]:
    """What a word truly has is the verdict of `diagnose` on the phones that the voice was given."""
    chance, grammar = random.Random(1), fstcompile.load(GRAMMAR)
    slips, lexicon = Slips(chance), grammar.lexicon()
    images = mapping_into(load_phone_set("english"), grammar.inventory, grammar.manifest.symbols).images

    def form_of(word: str) -> Form:
        form, kind = lexicon.forms[lexicon.find(word)[0]], chance.random()
        if kind < 0.3:
            variant = chance.choice(grammar.pronounce(word, PLANTED_LEVEL, 3)).phones.split()
            return tuple(phone for symbol in variant for phone in images.get(symbol, ())) or form
        return slips(form) if kind < 0.45 else form

    texts = sorted({r.text for r in corpus.held_out if all(word in lexicon for word in r.text.split())})
    said = speak_all(folder, NEW_VOICE, chance.sample(texts, PLANTED_SENTENCES), form_of)
    given = [
        {"audio": recording.columns["audio"], "word": word, "observed": " ".join(form)}
        for recording, forms in said
        for word, form in zip(recording.text.split(), forms, strict=True)
    ]
    truth = verdicts_on(given)
    for name, model in (("wav2vec2", layer), ("PocketSphinx", None)):
        rows = list(fstcompile.align_recordings([own.recording for own in said], grammar, model=model).rows())
        kept, found = {row["audio"] for row in rows}, iter(verdicts_on(rows))
        pairs = Counter(zip(truth, (next(found) if row["audio"] in kept else "" for row in given), strict=True))
        for kind in (ACCENT, LEXICAL, CORRECT):
            total = sum(count for (true, _), count in pairs.items() if true == kind)
            noticed = 1 - (pairs[kind, CORRECT] + pairs[kind, ""]) / total
            same = pairs[kind, LEXICAL if kind == CORRECT else kind] / total
            about = f"{name}, {total} planted words, {kind}: diagnosed with an error"
            yield Figure(about, noticed, f"{same:.3f} as {LEXICAL if kind == CORRECT else kind}")


def recognition(corpus: Corpus, layer: PhoneLayer, folder: Path) -> Iterator[Figure]:
    """The papers' experiment: the canonical lexicon against the accent's, in decoding and in training."""
    sentences = [recording.text for recording in corpus.known]
    words = part_of(fstcompile.load_lexicon("cmudict"), [word for r in corpus.recordings for word in r.text.split()])
    lexicons = {"canonical": words}
    for name, options in (("the default export", {}), ("unpruned", {"pruning": UNPRUNED})):
        fstcompile.export_grammar(GRAMMAR, "kaldi", folder / name, lexicon=words, **options)
        lexicons[name] = fstcompile.load_lexicon(folder / name)
    lexicons["unpruned, without its probabilities"] = replace(lexicons["unpruned"], probabilities=None)
    own = fstcompile.recognise(corpus.held_out, lexicons, sentences=sentences, model=layer)
    yield from figures_of("Word accuracy, wav2vec2", own, {"canonical": "≥ 0.52"})
    pair = {name: lexicons[name] for name in ("canonical", "the default export")}
    layers = {
        name: fstcompile.train_phones(corpus.known, grammar, lexicon=words, inventory="pocketsphinx", fresh=True)
        for name, grammar in (("canonical", None), (GRAMMAR, GRAMMAR))
    }
    for about, options in (("trigrams", {"sentences": sentences}), ("no language model", {"no_language_model": True})):
        runs = [fstcompile.recognise(corpus.held_out, pair, model=own, **options) for own in layers.values()]
        names = [f"trained {trained}, decoded with {lexicon}" for trained in layers for lexicon in pair]
        yield from figures_of(f"Word accuracy, {about}", _side_by_side(runs, names), {})


def _side_by_side(runs: Sequence[Recognition], names: list[str]) -> Recognition:
    rows = zip(*(run.decoded for run in runs), strict=True)
    joined = [a._replace(heard=a.heard + b.heard, errors=a.errors + b.errors) for a, b in rows]
    return replace(runs[0], lexicons=names, decoded=joined)


def run(data: Path) -> Iterator[Figure]:
    corpus, layer = Corpus(data), layer_of_known_speakers(data)
    with tempfile.TemporaryDirectory() as folder:
        yield from scores(corpus, layer)
        yield from planted(corpus, layer, Path(folder))
        yield from recognition(corpus, layer, Path(folder))
        yield from untold(corpus, layer)

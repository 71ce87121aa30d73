import pytest

import fstcompile
from tests.tools.programs import named_by, run, sample


@pytest.mark.parametrize(
    ("grammar", "options"),
    [("de-en", {}), ("de-en", {"inventory": "cmudict"}), ("english", {"accents": "rp"}), ("en-de", {})],
)
def test_the_w3c_schema_accepts_it(tmp_path, grammar, options):
    words = sample(2000) if grammar != "en-de" else ["Straße", "Gespräch"]
    fstcompile.export_grammar(grammar, "pls", tmp_path / "out.pls", words=words, **options)
    run("xmllint", "--noout", "--nonet", "--schema", named_by("PLS_SCHEMA"), tmp_path / "out.pls")

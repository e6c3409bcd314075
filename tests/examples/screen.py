"""This stands in for a terminal of the type `screen`, far enough to read what curses draws."""

import re
from typing import NamedTuple

ROWS, COLUMNS = 24, 80
# A control sequence, another escape, or one character. One that is cut short matches nothing.
TOKEN = re.compile(r"\x1b\[([?\d;]*)([@-~])|\x1b[()].|\x1b[^\[()]|[^\x1b]", re.DOTALL)


class Mark(NamedTuple):
    text: str = " "
    colour: int | None = None
    reverse: bool = False


class Screen:
    def __init__(self):
        self.rows = [[Mark()] * COLUMNS for _ in range(ROWS)]
        self._x = self._y = 0
        self._top, self._bottom = 0, ROWS - 1  # the rows that scroll
        self._pen = Mark()
        self._unread = ""

    def __str__(self):
        return "\n".join("".join(mark.text for mark in row) for row in self.rows)

    def feed(self, text):
        text, at = self._unread + text, 0
        while token := TOKEN.match(text, at):
            at = token.end()
            if not token[2]:
                self._character(token[0])
            elif token[2] not in "hl":  # modes
                self._control(token[2], [int(number or 0) for number in token[1].split(";")])
        self._unread = text[at:]

    def _character(self, text):
        match text:
            case "\r":
                self._x = 0
            case "\b":
                self._x -= 1
            case "\t":
                self._x += 8 - self._x % 8
            case "\n" if self._y == self._bottom:
                self._scroll(1)
            case "\x1bM" if self._y == self._top:
                self._scroll(-1)
            case "\n":
                self._y += 1
            case "\x1bM":
                self._y -= 1
            case _ if text >= " ":
                self.rows[self._y][self._x] = self._pen._replace(text=text)
                self._x += 1

    def _control(self, kind, numbers):
        count, row, x = numbers[0] or 1, self.rows[self._y], self._x
        match kind:
            case "H":
                self._y, self._x = count - 1, [*numbers, 1][1] - 1
            case "A" | "B" | "d":
                self._y = {"A": self._y - count, "B": self._y + count, "d": count - 1}[kind]
            case "C" | "D" | "G":
                self._x = {"C": x + count, "D": x - count, "G": count - 1}[kind]
            case "K" if numbers == [1]:
                row[: x + 1] = [Mark()] * (x + 1)
            case "K" | "J":
                row[x:] = [Mark()] * (COLUMNS - x)
                for below in self.rows[self._y + 1 :] if kind == "J" else ():
                    below[:] = [Mark()] * COLUMNS
            case "P":
                row[x:] = row[x + count :] + [Mark()] * count
            case "@":
                row[x:] = [Mark()] * count + row[x:-count]
            case "r":
                self._top, self._bottom, self._x, self._y = count - 1, numbers[1] - 1, 0, 0
            case "S" | "T":
                self._scroll(count if kind == "S" else -count)
            case "m":
                self._style(numbers)
            case _:
                raise NotImplementedError(f"the control sequence {numbers} {kind}")

    def _scroll(self, up):
        region = range(self._top, self._bottom + 1)
        self.rows[region.start : region.stop] = [
            self.rows[y + up] if y + up in region else [Mark()] * COLUMNS for y in region
        ]

    def _style(self, numbers):
        if numbers[:2] == [38, 5]:
            self._pen = self._pen._replace(colour=numbers[2])
            return
        for number in numbers:
            if number == 0:
                self._pen = Mark()
            elif number in (7, 27):
                self._pen = self._pen._replace(reverse=number == 7)
            elif 30 <= number <= 39:
                self._pen = self._pen._replace(colour=number - 30)

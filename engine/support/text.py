"""What the engine says to people: templates with values, so that a window can translate them."""

from collections.abc import Callable

Translate = Callable[[str], str]


class Text:
    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Translate = str) -> str:
        values = {
            key: value.render(translate) if isinstance(value, Text) else value
            for key, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render()


class Tip(Text):
    """A note that names an option of the commands. The window has a dialog instead."""


def phrase(words: str) -> str:
    """Marks words for the translators, where they reach `Text` or `tr` only through a variable."""
    return words


class InputError(Exception):
    """A file or a setting that cannot be used. The message names the cause."""

    option = ""  # one that would settle it on the command line

    def __init__(self, template: str, /, **values: object) -> None:
        self.text = Text(template, **values)
        super().__init__(str(self.text))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), ("",), {**vars(self), "args": self.args}  # to leave a child process

    def within(self, place: object) -> "InputError":
        """The same error, with the file or line that it came from in front."""
        self.text = Text("{place}: {cause}", place=place, cause=self.text)
        self.args = (str(self.text),)
        return self


def at_line(number: int, template: str, /, **values: object) -> InputError:
    return InputError(template, **values).within(Text("line {number}", number=number))


def excerpt(text: str, most: int = 40) -> str:
    """Users' text, short and printable enough to quote in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:most])
    return shown + "…" if len(text) > most else shown


def in_brief(name: str, most: int = 80) -> str:
    """A name on one line, short enough for a heading."""
    return " ".join(excerpt(name, most).split())


def format_number(value: float, digits: int = 6) -> str:
    """A number to about `digits` places, with thousands marked and its whole part never cut."""
    if 10 ** (digits - 1) <= abs(value) < 1e15:
        return f"{value:,.0f}"
    return f"{value + 0.0:,.{digits}g}"


def significant(number: float, digits: int) -> float:
    """Round to so many digits, which are counted beyond the nines of a factor such as 0.9973."""
    if 0.5 < number < 1:
        return round(1 - float(f"{1 - number:.{digits}g}"), 14)
    return float(f"{number:.{digits}g}")

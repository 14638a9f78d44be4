"""How a notebook shows a result: a picture and a table. Users' text stays text."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape


def table_html(rows: Iterable[Sequence[object]], headings: Sequence[object] = ()) -> str:
    def line(tag: str, cells: Sequence[object]) -> str:
        opening = f'<{tag} style="text-align: left">'
        return "<tr>" + "".join(f"{opening}{as_html(cell)}</{tag}>" for cell in cells) + "</tr>"

    lines = [line("th", headings)] * bool(headings) + [line("td", row) for row in rows]
    return f"<table>{''.join(lines)}</table>"


def as_html(text: object) -> str:
    """A notebook would take what stands between two dollar signs for a formula."""
    return escape(str(text)).replace("$", "<span>$</span>")


def notebook_output(png: bytes, table: str, remarks: Iterable[object]) -> dict[str, str]:
    """A front end shows the richest form that it knows."""
    picture = b64encode(png).decode()
    image = f'<img src="data:image/png;base64,{picture}" alt="" style="max-width: 100%">'
    paragraphs = "".join(f"<p>{as_html(remark)}</p>" for remark in remarks)
    return {"text/html": image + table + paragraphs, "image/png": picture}

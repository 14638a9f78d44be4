"""What the headings of a table say about its columns."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from annealab.engine.files.tables.table import Row

AXIS = r"(?:coord\w*|pos\w*|point|loc\w*|axis|val\w*|koord\w*)"
PATTERNS = {  # each is tried on a whole heading, and then on each of its words
    "lon": r"(?:gps|intpt|geo)?(?:lon|long|lng)\d?|longitud[eoi]?n?e?|l[aä]e?nge(?:ngrad)?"
    r"|długość|долгота|경도|.*[经經経]度.*|东经",
    "lat": r"(?:gps|intpt|geo)?lat\d?"
    r"|latitud[eoi]?n?e?|breite(?:ngrad)?|szerokość|широта|위도|.*[纬维緯]度.*|北纬",
    "x": rf"{AXIS}?x{AXIS}?|east(?:ing)?|.*横坐标|x(?:坐标|座標|轴)|坐标x",
    "y": rf"{AXIS}?y{AXIS}?|north(?:ing)?|.*纵坐标|y(?:坐标|座標|轴)|坐标y",
    "z": rf"{AXIS}?z{AXIS}?|z(?:坐标|座標|轴)|坐标z",
    "name": r"(?:city|place|town)?name|city|town|place|capital|label|title|station|stop|stadt|ort"
    r"|ville|nom|nombre|ciudad|nome|cidade|miasto|город|城市名?称?|.*名称|地名|地点|站点|省会",
    "id": r"id|no|nr|num|number|index|code|node|序号|编号",
}
ROLES = {role: re.compile(pattern) for role, pattern in PATTERNS.items()}
# Headings of numbers that are neither coordinates nor distances
FACT = re.compile(
    r"rank|pop|inhab|einw|area|densit|zip|post|plz|phone|year|demand|deliver|elev|gdp|人口|面积|排名"
    r"|^(?:(?:19|20)\d\d|#|no\.?|nr\.?|id)$",
    re.I,
)
UNIT = re.compile(r"[(\[].*[)\]]|[°º]")


class Header(NamedTuple):
    row: Row
    across: list[int]  # the columns that could be x or the longitude
    up: list[int]
    geographic: bool
    names: list[int]
    ids: list[int]  # the likeliest first

    @property
    def z(self) -> int:
        """The column of a third coordinate, or -1. An elevation on the globe is none."""
        exact = [c for c, cell in enumerate(self.row.cells) if role_of(cell) == ("z", True)]
        return exact[0] if exact and not self.geographic else -1

    @property
    def leads_with_coordinates(self) -> bool:
        """As in "CUST NO. X Y DEMAND READY TIME", whose words are too many to match to columns."""
        first, second = sorted([self.across[0], self.up[0]])
        after_label = first == 0 or (
            first <= 2 and role_of(self.row.cells[first - 1])[0] in ("id", "name")
        )
        return after_label and second == first + 1


@lru_cache(maxsize=4096)
def role_of(heading: str) -> tuple[str, bool]:
    """The role, if any, and whether the heading says that and nothing more."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", heading[:80]))
    words = re.findall(r"[^\W_]+", spaced.casefold())
    whole = "".join(re.findall(r"[^\W_]+", UNIT.sub("", spaced).casefold()))
    for role, pattern in ROLES.items():
        if pattern.fullmatch(whole):
            return role, True
        named_id = role == "name" and any(map(ROLES["id"].fullmatch, words))
        if len(words) <= 4 and not named_id and any(map(pattern.fullmatch, words)):
            return role, False
    return "", False


def says_id(heading: str) -> bool:
    return re.search(r"(?i:(?<![a-z])id(?![a-z]))|[a-z]I[Dd]$", heading[:80]) is not None


def columns_for(role: str, roles: list[tuple[str, bool]]) -> list[int]:
    exact = [column for column, found in enumerate(roles) if found == (role, True)]
    return exact or [column for column, found in enumerate(roles) if found[0] == role]


def header_in(row: Row) -> Header | None:
    """The row as a header, if it names both coordinates."""
    if row.numbers >= 2 or len(row.cells) > 1000:
        return None
    roles = [role_of(cell) for cell in row.cells]
    ids = [
        c
        for c, (role, exact) in enumerate(roles)
        if role == "id" and (exact or says_id(row.cells[c]))
    ]
    ids.sort(key=lambda column: not says_id(row.cells[column]))
    for across, up in (("lon", "lat"), ("x", "y")):
        columns = columns_for(across, roles), columns_for(up, roles)
        if all(columns):
            return Header(row, *columns, across == "lon", columns_for("name", roles), ids)
    return None

"""The bar above the map: where cities come from, what they are, and the method."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.actions import Actions
from gui.icons import icon
from gui.menus import menu
from gui.methods import MethodMenu
from gui.session import Session
from gui.theme import Look
from gui.widgets import STRETCH, ActionButton, Button, ElidedLabel, row
from gui.words import literal, tr

ROOMY = 1180  # pixels


class TopBar(QWidget):
    def __init__(self, actions: Actions, session: Session, methods: MethodMenu, look: Look) -> None:
        super().__init__()
        self.session, self.methods, self.look = session, methods, look
        self.title, self.count = ElidedLabel(pixels=17, weight=700), ElidedLabel("muted")
        self.method = Button(tip=tr("Choose a preset"), menu=methods)
        saving = menu("", self, actions.save_route, actions.save_cities, actions.save_trace)
        self.save = Button(" " + tr("Save"), tr("Save the route, the cities or the trace"), saving)
        self.buttons = [
            ActionButton(a)
            for a in (actions.open, actions.examples, actions.edit, actions.settings)
        ]
        tabs = [ActionButton(action) for action in actions.views]
        left, right = self.buttons[:3], (self.method, self.buttons[3], self.save)
        self.setLayout(row(*left, 8, self.title, 2, self.count, STRETCH, *tabs, STRETCH, *right))
        session.changed.connect(self.follow)
        look.changed.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        self.save.setIcon(icon("save", self.look.theme.text))
        self.method.setText(tr("Method: {name}").format(name=literal(self.methods.label[:24])))
        if cities := self.session.cities:
            self.title.setText(" ".join(cities.name[:80].split()))
            count = (
                tr("1 city")
                if len(cities) == 1
                else tr("{count:,} cities").format(count=len(cities))
            )
            recipe = self.session.recipe
            facts = {
                count: True,
                tr("longest"): recipe["goal"] == "longest",
                tr("open route"): recipe["route"] == "open",
                tr("laid out from distances"): cities.laid_out,
            }
            self.count.setText(", ".join(fact for fact, holds in facts.items() if holds))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for button in self.buttons[1:]:
            button.set_worded(self.width() >= ROOMY)

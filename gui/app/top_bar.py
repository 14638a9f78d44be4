"""The bar above the map: where cities come from, what they are, and the method."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from annealab.engine.recipes.rules.goal_and_route import GOAL
from annealab.engine.support.text import in_brief
from annealab.gui.app.menus import MainMenuButton, saving_items
from annealab.gui.common.actions import Actions
from annealab.gui.common.failures import handler
from annealab.gui.common.menu_building import menu
from annealab.gui.common.widgets import STRETCH, ActionButton, Button, ElidedLabel, row
from annealab.gui.common.words import literal, tr
from annealab.gui.model.session import Session
from annealab.gui.watch.methods import MethodMenu

NARROWEST = 860


class TopBar(QWidget):
    def __init__(
        self, actions: Actions, session: Session, main: QMenu, methods: MethodMenu, lecture: QMenu
    ) -> None:
        super().__init__()
        self.session, self.methods = session, methods
        self.title, self.count = ElidedLabel(pixels=17, weight=700), ElidedLabel("muted")
        self.method = Button(tip=tr("Choose a preset"), menu=methods)
        saving = menu("", self, *saving_items(actions))
        self.save = Button(tr("Export"), tr("A picture, a video, the scene or the route"), saving)
        self.present = Button(tr("Present"), tr("Present, or put a lecture together"), lecture)
        self.buttons = [
            ActionButton(a)
            for a in (actions.open, actions.examples, actions.edit, actions.settings)
        ]
        tabs = [ActionButton(action) for action in actions.views]
        left, right = (
            (MainMenuButton(actions.menu, main), *self.buttons[:3]),
            (self.method, self.buttons[3], self.save, self.present),
        )
        self.setLayout(row(*left, 8, self.title, 2, self.count, STRETCH, *tabs, STRETCH, *right))
        self.setMinimumWidth(NARROWEST)  # or the words that it can drop would hold the window open
        editing = self.buttons[2]  # it shows that a click adds a city, and ends that
        editing.hide()
        actions.edit.toggled.connect(editing.setVisible)
        actions.edit.toggled.connect(self.fit)
        session.changed.connect(self.follow)
        self.follow()

    def follow(self) -> None:
        self.method.setText(tr("Method: {name}").format(name=literal(self.methods.label[:24])))
        if cities := self.session.cities:
            self.title.setText(in_brief(cities.name))
            count = (
                tr("1 city")
                if len(cities) == 1
                else tr("{count:,} cities").format(count=len(cities))
            )
            recipe = self.session.shown_recipe
            facts = {
                count: True,
                tr("before your edits"): self.session.before_edits,
                tr("longest"): recipe[GOAL] == "longest",
                tr("open route"): not recipe.closed,
                tr("seen from above"): cities.z is not None,
                tr("laid out from distances"): cities.laid_out,
            }
            self.count.setText(", ".join(fact for fact, holds in facts.items() if holds))
        self.fit()

    def fit(self) -> None:
        """When room is short, the buttons give up their words first, and the name last."""
        layout, (opening, examples, edit, settings) = self.layout(), self.buttons
        assert layout
        self.count.setMaximumWidth(self.count.sizeHint().width())
        for button in self.buttons:
            button.set_worded(True)
        for button in (edit, settings, examples, opening):
            layout.invalidate()
            if layout.sizeHint().width() > self.width():
                button.set_worded(False)
        layout.invalidate()
        lacking = max(0, layout.sizeHint().width() - self.width())
        self.count.setMaximumWidth(max(0, self.count.maximumWidth() - lacking))

    @handler
    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

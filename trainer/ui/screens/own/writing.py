"""A page of boxes to write in, which one slip of the finger does not empty."""

from trainer.ui.screens.page import Dialog


class WritingPage(Dialog):
    """Subclasses give `unsaved`."""

    AUTO_FOCUS = "AnswerBox"

    @property
    def unsaved(self) -> bool:
        raise NotImplementedError

    def on_text_area_changed(self) -> None:
        self._warned = ""

    def action_back(self) -> None:
        if not self.unsaved or self.asked_twice("This is not saved. Press Esc again to drop it."):
            if self._warned:
                self.app.clear_notifications()
            super().action_back()

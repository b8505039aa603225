"""A person who has no pointer."""

from tests.browser.driving import Tab

# The key that brings the focus nearer, or nothing once it has arrived.
NEXT_KEY = """(target) => {
  const at = document.activeElement;
  if (at === target) return "";
  const isAhead = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (target.type === "radio" && at.name === target.name) return isAhead ? "ArrowDown" : "ArrowUp";
  return isAhead ? "Tab" : "Shift+Tab";
}"""
IS_IN_VIEW = """(target) => {
  const box = target.getBoundingClientRect();
  const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + 10);
  return target.contains(onTop) || onTop === target.parentElement;
}"""


class KeyboardTab(Tab):
    def reach(self, target):
        target.wait_for()
        for _ in range(200):
            if not (key := target.evaluate(NEXT_KEY)):
                assert target.evaluate(IS_IN_VIEW), f"something covers {target}"
                return
            self.keyboard.press(key)
        raise AssertionError(f"{target} can't be reached")

    def hit(self, target):
        # A stepper is one stop, and takes the arrow keys.
        step = target.get_attribute("data-step")
        self.reach(target.locator("xpath=../input") if step else target)
        self.keyboard.press({"1": "ArrowUp", "-1": "ArrowDown"}.get(step, "Enter"))

    def write(self, box, text):
        self.reach(box)
        self.keyboard.press("ControlOrMeta+a")
        self.keyboard.type(text)

    def tick(self, radio):
        self.reach(radio)
        self.keyboard.press("Space")

    def choose(self, select, value):
        self.reach(select)
        self.keyboard.press("Home")
        for _ in range(
            select.evaluate("(s, v) => [...s.options].findIndex((o) => o.value === v)", value)
        ):
            self.keyboard.press("ArrowDown")
        assert select.input_value() == value

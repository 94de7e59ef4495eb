"""Whether the page that is open in Chromium meets WCAG 2.1 AA, and works by keyboard and on a phone."""

from pathlib import Path

AXE = Path(__file__).parents[3] / ".tools" / "axe.min.js"
PHONE, DESKTOP = {"width": 320, "height": 640}, {"width": 1280, "height": 800}
_WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]}
_WITH_TOUCH_TARGETS = _WCAG | {"rules": {"target-size": {"enabled": True}}}
_MOST_STOPS_IN_A_CONTROL = 8  # a box for a date and a time has one for each part


class Checker:
    def __init__(self, page):
        self.page, self._devtools = page, page.context.new_cdp_session(page)
        scripts = (path.read_text("utf-8") for path in (AXE, Path(__file__).with_name("checks.js")))
        # Unlike a script element, this is not bound by the page's content security policy.
        page.add_init_script("window.loadChecks = () => {" + "\n".join(scripts) + "}")

    def faults(self, menus_seen):
        """At a phone's width, with every fold open. A menu is tabbed through once, and added to the set."""
        has_tables = self.page.evaluate("loadChecks(), checks.unfold(), !!document.querySelector('table')")
        found = self._violations(_WITH_TOUCH_TARGETS) + self.page.evaluate("checks.sidewaysScrolling()")
        found += self._tab_through(menus_seen)
        if has_tables:  # a phone hides some of their headings and cells
            self.page.set_viewport_size(DESKTOP)
            found += self._violations(_WCAG)
            self.page.set_viewport_size(PHONE)
        return list(dict.fromkeys(found))

    def _violations(self, options):
        return self.page.evaluate("options => checks.violations(options)", options)

    def _tab_through(self, menus_seen):
        left, menu = self.page.evaluate("seen => checks.startTabbing(seen)", list(menus_seen))
        menus_seen.add(menu)
        fruitless = 0
        while left and fruitless < _MOST_STOPS_IN_A_CONTROL:
            for _ in range(left):
                self._devtools.send(
                    "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Tab", "windowsVirtualKeyCode": 9}
                )
            before, left = left, self.page.evaluate("checks.unreached()")
            fruitless = fruitless + left if left == before else 0
        return self.page.evaluate("checks.tabbingFaults()")

"""Starting and driving the browser that the console's tests use."""


def launch(playwright, program):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return playwright.chromium.launch(executable_path=program, args=quiet)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()

"""Starting and driving the browser that the console's tests use."""

from playwright.sync_api import expect


def launch(playwright, program):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return playwright.chromium.launch(executable_path=program, args=quiet)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def set_password(page, secret):
    page.goto(f"/set-up/{secret}")
    for label in ("Password", "Password again"):
        page.get_by_label(label, exact=True).fill("quiet river lantern")
    press(page, "Set the password")
    expect(page.get_by_role("status")).to_contain_text("password is set")

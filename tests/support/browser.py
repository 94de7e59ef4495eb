"""Starting and driving the browser that the console's tests use."""

from playwright.sync_api import expect

PASSWORD = "quiet river lantern"
_DISABLED_FEATURES = [
    # The address bar's menus, which take two more processes for each window.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    # A new frame and compositor for each page. With the emulated GPU, it doubles a page's cost.
    "RenderDocument",
    # Playwright's own choices, repeated because Chromium reads only the last such list.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "LensOverlay",
    "MediaRouter",
    "PaintHolding",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "TcpPortRandomizationWin",
    "OptimizationHints",
    "NetworkTimeServiceQuerying",
    "AimEnabled",
    "PreconnectToSearch",
]


def launch(playwright, program):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    features = f"--disable-features={','.join(_DISABLED_FEATURES)}"
    return playwright.chromium.launch(executable_path=program, args=[*quiet, "--disable-gpu", features])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def confirm(page):
    page.get_by_label("Your password").fill(PASSWORD)
    with page.expect_navigation():
        press(page, "Confirm")


def set_password(page, secret):
    page.goto(f"/set-up/{secret}")
    for label in ("Password", "Password again"):
        page.get_by_label(label, exact=True).fill(PASSWORD)
    press(page, "Set the password")
    expect(page.get_by_role("status")).to_contain_text("password is set")

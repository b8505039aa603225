"""`make screenshots`: retakes the pictures in docs/images by playing the main journey."""

import os
import subprocess
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser import journey
from tests.browser.driving import DESKTOP, Tab, chromium
from tests.chargen_site.installation import Installation

IMAGES = Path(__file__).parents[2] / "docs/images"
GAP = 24


def save(name, pictures):
    """Side by side, on nothing."""
    images = [Image.open(BytesIO(picture)) for picture in pictures]
    size = (sum(image.width + GAP for image in images) - GAP, max(image.height for image in images))
    strip, left = Image.new("RGBA", size), 0
    for image in images:
        strip.paste(image, (left, 0))
        left += image.width + GAP
    strip.save(IMAGES / f"{name}.webp", quality=85)


def main_journey(browser, site):
    sights = {}

    def seen(tab, sight):
        tab.evaluate("scrollTo(0, 0)")
        tab.wait_for_timeout(1300)
        sights[sight] = tab.screenshot()

    with site.serve() as server:
        origin = f"http://127.0.0.1:{server.port}"
        gm, player = Tab(browser, origin, DESKTOP | {"height": 640}), Tab(browser, origin)
        journey.gunslinger(gm, player, server.owner_path, seen=seen)
    save("player", [sights[name] for name in ("traits", "live-sheet", "sent-back", "sheet")])
    save("review", [sights["review"]])


def five_games(browser, site):
    screens, pages = [], []
    with site.serve("--demo") as server:
        tab = Tab(browser, f"http://127.0.0.1:{server.port}", color_scheme="dark")
        tab.goto("/")
        tab.type("User name", "player")
        tab.type("Password", server.output.split("password: ")[1].split()[0])
        tab.send("Sign in")
        for campaign in [
            link.get_attribute("href") for link in tab.locator(".card a[href*=campaigns]").all()
        ]:
            tab.goto(campaign)
            tab.locator(".card", has_text="Approved").filter(has_text="player").locator(
                "h3 a"
            ).first.click()
            tab.reload()
            screens.append(tab.screenshot())
            pdf = tab.context.request.get(f"{tab.url}sheet.pdf").body()
            pages.append(
                subprocess.check_output(["pdftoppm", "-png", "-r", "45", "-l", "1", "-"], input=pdf)
            )
    save("games", screens)
    save("paper", pages)


if __name__ == "__main__":
    os.environ.pop("DATABASE_URL", None)
    IMAGES.mkdir(exist_ok=True)
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        main_journey(browser, Installation(Path(folder) / "new"))
        five_games(browser, Installation(Path(folder) / "demo"))

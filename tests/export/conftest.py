import os
import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or playwright.chromium.executable_path
        if not (os.path.exists(path) or os.environ.get("MAZE_ANIM_NEEDS_BROWSER")):
            pytest.skip("the web page is not tested: there is no Chromium")
        yield playwright.chromium.launch(executable_path=path)

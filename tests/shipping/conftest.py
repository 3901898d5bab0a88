"""For the checks of the page. They import Playwright only when they run."""

import pytest

# A record keeper with a text menu, as students write them.
KEEPER = r"""#include <stdio.h>
int f(int n) { return n * f(n - 1); }
main() {
    int choice, n; char name[40] = "nobody"; FILE *file;
    if ((file = fopen("REC.TXT", "r"))) fscanf(file, "%s", name), fclose(file);
    for (;;) {
        printf("[%s] choice: ", name);
        scanf("%d", &choice);
        if (choice == 1) scanf("%s", name), fputs(name, file = fopen("REC.TXT", "w")), fclose(file);
        if (choice == 2) scanf("%d", &n), printf("got %d.\n", n);
        if (choice == 3) for (n = 0; n < 10000; n++) printf("line %d\n", n);
        if (choice == 4) sound(440), f(1);
        if (choice == 5) for (;;);
        if (choice == 6) return 0;
    }
}"""


@pytest.fixture(scope="session")
def chromium():
    from shipping.pages import open_chromium

    with open_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    from shipping.pages import build_page

    return build_page(tmp_path_factory.mktemp("game"))


@pytest.fixture(scope="session")
def keeper(tmp_path_factory):
    from shipping.pages import build_page

    folder = tmp_path_factory.mktemp("keeper")
    (folder / "rec.c").write_text(KEEPER)
    return build_page(folder, "rec.c")


@pytest.fixture
def browser(chromium):
    """Opens profiles, and at the end makes sure that none asked the network for anything."""
    contexts, asked = [], []

    def open_profile(**options):
        contexts.append(chromium.new_context(offline=True, **options))
        contexts[-1].on("request", lambda request: asked.append(request.url[:40]))
        return contexts[-1]

    yield open_profile
    for context in contexts:
        context.close()
    ours = "file:", "data:", "blob:", "http://maze.test/"  # the last is answered by a test itself
    assert [url for url in asked if not url.startswith(ours)] == []

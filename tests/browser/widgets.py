"""Working the screen's controls as a user does."""

from playwright.sync_api import expect


def idle(page):
    page.locator(".screen:not([data-busy=true]) .pages").wait_for()


def choose(page, label, option):
    """The option with the shortest title that holds this text."""
    idle(page)
    box = page.get_by_role("combobox", name=label, exact=True)
    box.focus()
    titles = box.locator("option").all_text_contents()
    box.select_option(label=min((title for title in titles if option in title), key=len))


def chosen(page, label):
    return page.get_by_role("combobox", name=label).locator("option:checked")


def enter(page, label, text):
    idle(page)
    field = page.get_by_label(label, exact=True).filter(visible=True)
    field.fill(text)
    field.press("Enter")


def upload(page, content, name="mine.csv", to="upload"):
    buffer = content.encode() if isinstance(content, str) else content
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": buffer}
    page.locator(f"input[name={to}]").set_input_files(file)


def says(page, id, text):
    expect(page.locator(f"#{id}")).to_contain_text(text)

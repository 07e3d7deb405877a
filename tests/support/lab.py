"""Run a notebook in JupyterLab, as a teacher would."""

from uuid import uuid4

from playwright.sync_api import expect


def open_and_run(visitor, lab, path, size=None):
    """In a new kernel, and a window tall enough that JupyterLab draws every cell."""
    page = visitor.open("about:blank", size or {"width": 1400, "height": 2600})
    signed = {"Authorization": f"token {lab.token}"}
    for session in page.request.get(f"{lab.base}api/sessions", headers=signed).json():
        page.request.delete(f"{lab.base}api/sessions/{session['id']}", headers=signed)
    page.goto(lab.url(f"lab/workspaces/{uuid4().hex}/tree/{path}"))
    expect(page.locator(".jp-Notebook-ExecutionIndicator[data-status='idle']")).to_be_visible()
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    expect(page.locator("#jp-bottom-panel")).to_contain_text("| Idle")
    page.locator(".jp-Notebook .jp-InputPrompt").first.click()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    run_all = page.locator(".lm-Menu [data-command='runmenu:run-all']")
    run_all.hover()
    expect(run_all).to_contain_class("lm-mod-active")
    run_all.click()
    return page

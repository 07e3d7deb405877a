"""JupyterHub for a school: a server for each teacher, which their pupils join with no login."""

from importlib.resources import files

from mathdice_widgets.classroom.binder import HOME_NOTEBOOK
from mathdice_widgets.kiosk.config import notebooks_folder

c = get_config()  # noqa: F821 - JupyterHub provides it

# The teachers' accounts on this machine. Pupils need none.
c.Authenticator.allowed_users = {"teacher"}

c.Spawner.notebook_dir = str(notebooks_folder())
c.Spawner.default_url = f"/voila/render/{HOME_NOTEBOOK}"
c.Spawner.args = [f"--config={files('mathdice_widgets.kiosk') / 'jupyter_server_config.py'}"]

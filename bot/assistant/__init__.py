"""The Rasa assistant: its domain, data and components, and the means to run it in process."""

from pathlib import Path

FOLDER = Path(__file__).parent
DOMAIN = FOLDER / "domain.yml"
DATA = FOLDER / "data"
# The wheel holds a copy here; a checkout has it at the top, where Rasa's own commands look.
CONFIG = FOLDER / "config.yml" if (FOLDER / "config.yml").exists() else FOLDER.parents[1] / "config.yml"

# Set before Rasa is imported, in this process or a child.
ENVIRONMENT = {"RASA_TELEMETRY_ENABLED": "false", "TF_CPP_MIN_LOG_LEVEL": "3", "RASA_MAX_CACHE_SIZE": "0"}

"""`setup-wizard detect`: Phase 0 alone."""

from setup_wizard.core.options import Options
from setup_wizard.gateway.connection import Connection
from setup_wizard.phases.detect import detect, find_install
from setup_wizard.ui.detection_report import Detection
from setup_wizard.ui.prompter import Prompter


def detect_alone(options: Options, prompter: Prompter, connection: Connection) -> Detection:
    return detect(connection, find_install(options, prompter), options.openclaw_version, prompter.given("lead"))

"""Phase 0: read the install, ask its gateway, and say what stands in the way. Nothing is written."""

import sys

from linters.base.errors import InputError
from linters.base.files import read_file
from linters.base.text import Text
from linters.openclaw.config import Config, read_config
from linters.openclaw.install import Install
from linters.openclaw.releases import Release, release_of
from setup_wizard.access.validation import validate
from setup_wizard.core.errors import GatewayError
from setup_wizard.core.messages import detect_texts, gateway_texts
from setup_wizard.diagnosis.findings import Decision, assess, is_remote, presumed_team
from setup_wizard.planning.plan import Snapshot
from setup_wizard.run import Run
from setup_wizard.store.disk import free_bytes, write_obstacle
from setup_wizard.store.locating import package_version
from setup_wizard.store.state import read_record
from setup_wizard.ui.detection_report import Detection, detection_document, show_detection


def detect(run: Run, install: Install) -> Detection:
    snapshot, gateway_state = inspect(run, install)
    access, data = snapshot.access, snapshot.config.files[install.config_path].data
    named_lead = access.roster.find(run.prompter.given("lead") or "")
    lead, members = presumed_team(snapshot, access, named_lead and named_lead.id)
    findings = assess(snapshot, access, lead, members)
    obstacle = write_obstacle(install.config_path, len(data)) or write_obstacle(install.wizard_dir / "lock", len(data))
    if obstacle:
        findings.decisions.append(Decision("F", obstacle.text, detect_texts.SUGGEST_BY_HAND))
    return Detection(
        snapshot=snapshot,
        python=sys.version.split()[0],
        free_bytes=free_bytes(install.config_path),
        obstacle=obstacle,
        gateway_answers=run.link.answers if run.link.enabled else None,
        gateway_state=gateway_state,
        lead=lead,
        findings=findings,
    )


def report(run: Run, detection: Detection) -> None:
    show_detection(run.terminal, detection)
    if detection.obstacle:
        raise detection.obstacle


def detect_alone(run: Run) -> None:
    detection = detect(run, run.find_install())
    run.document.update(detection_document(detection))
    report(run, detection)


def inspect(run: Run, install: Install) -> tuple[Snapshot, Text]:
    """The install as it is now, and a word on whether its gateway answers."""
    config = read_config(install)
    # The gateway's address is read before its release is known, and the release has its own demands.
    validate(config, Release())
    release, gateway_state = find_release(run, install, config)
    validate(config, release)
    return Snapshot(install, config, release, read_record(install.wizard_dir), read_file), gateway_state


def read_again(snapshot: Snapshot) -> Snapshot:
    config = read_config(snapshot.install)
    validate(config, snapshot.release)
    return snapshot._replace(config=config, record=read_record(snapshot.install.wizard_dir))


def refuse_remote(snapshot: Snapshot) -> None:
    if is_remote(snapshot.config.value):
        raise InputError(gateway_texts.REMOTE)


def find_release(run: Run, install: Install, config: Config) -> tuple[Release, Text]:
    assumed, installed = run.options.openclaw_version, package_version(install)
    if not run.link.enabled:
        return release_of(assumed or installed), gateway_texts.NOT_ASKED
    from setup_wizard.gateway.launcher import installed_version

    try:
        running, state = (
            run.link.greet(install, config.value, release_of(installed or assumed)),
            gateway_texts.ANSWERS,
        )
    except GatewayError as error:
        running, state = None, error.text
    return release_of(running or installed or installed_version(install) or assumed), state

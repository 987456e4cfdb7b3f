import io

from exchange.actions.import_jobs import upload_for_import
from exchange.import_jobs.uploads import Piece
from exchange.import_jobs.working import work_on
from tests.guards.registry import GM, PLAYERS, RULES, USERS, Rule, planter, prop

UPLOAD = {"files": "$picture", "listing": ""}
CHOICES = {"import": "", "name": "Ours", "ruleset": "freeform", "option.show-all": "on"}

RULES |= {
    "import": Rule(PLAYERS, PLAYERS, data=UPLOAD, is_logged=False),
    "import_job": Rule(GM, GM, at=("$gms_upload",), data=CHOICES, is_logged=False),
    "import_campaign": Rule(USERS, USERS, data=UPLOAD),
    "import_campaign_job": Rule(GM, GM, at=("$gms_new_campaign",), data=CHOICES),
}


def previewed(user, member, name="Omens"):
    text = f"{name} (d2)\n1 Crow\n2 Owl".encode()
    pieces = [Piece(f"{name}.txt", len(text), io.BytesIO(text))]
    job = upload_for_import(user=user, member=member, pieces=pieces)
    work_on(job.pk)
    return job.uid


@prop
def gms_upload(props, table):
    return previewed(table.gm.user, table.gm)


@prop
def gms_new_campaign(props, table):
    return previewed(table.gm.user, None)


@planter
def upload_that_the_gm_is_previewing(table, public, word):
    return [previewed(table.gm.user, table.gm, word)]

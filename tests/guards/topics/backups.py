from accounts.models import User
from tests.cast import PASSWORD
from tests.guards.registry import GM, RULES, Rule


def gwen_made_the_first_account(table):
    User.objects.filter(pk=table.gm.user_id).update(is_administrator=True)


RULES["backup"] = Rule(
    GM,
    GM,
    data={"password": PASSWORD},
    before=gwen_made_the_first_account,
    patches={"muster.backups.views.pack_backup": lambda file: None},
)

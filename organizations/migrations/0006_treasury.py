from decimal import Decimal

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import campaigns.models.base

ROWS_NEVER_CHANGE = """
CREATE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS
    $$ BEGIN RAISE 'Ledger rows never change. Add a further one that reverses this.'; END $$;
CREATE TRIGGER ledger_rows_never_change BEFORE UPDATE ON organizations_ledgerrow
    FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change();
"""


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_founding"),
        ("characters", "0003_lineup"),
        ("organizations", "0005_founding"),
    ]

    operations = [
        migrations.CreateModel(
            name="Treasury",
            fields=[
                (
                    "organization",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="organizations.organization",
                    ),
                ),
                (
                    "is_abstract",
                    models.BooleanField(default=False, help_text="Wealth, instead of the ledger."),
                ),
                (
                    "wealth",
                    models.PositiveSmallIntegerField(
                        help_text="Null: the ruleset's start.", null=True
                    ),
                ),
                (
                    "drift",
                    models.DecimalField(
                        decimal_places=0,
                        default=Decimal("0"),
                        help_text="Gains and losses that are not yet worth a level of wealth.",
                        max_digits=40,
                    ),
                ),
                (
                    "refused_at",
                    models.BigIntegerField(help_text="When a wealth check last failed.", null=True),
                ),
                (
                    "income",
                    models.PositiveBigIntegerField(default=0, help_text="Standing, for a month."),
                ),
                (
                    "wage",
                    models.PositiveBigIntegerField(help_text="Null: the ruleset's.", null=True),
                ),
                (
                    "patron_percent",
                    models.PositiveSmallIntegerField(help_text="Null: the ruleset's.", null=True),
                ),
                (
                    "settled_until",
                    models.BigIntegerField(
                        help_text="The game time that dues are charged up to.",
                        null=True,
                    ),
                ),
                ("points_bought", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Contract",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "uid",
                    models.CharField(
                        default=campaigns.models.base.new_uid, editable=False, max_length=12
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("client", models.CharField(max_length=100)),
                ("task", models.TextField()),
                ("pay", models.PositiveBigIntegerField()),
                (
                    "deadline",
                    models.BigIntegerField(help_text="The last second of its last day.", null=True),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("offered", "Offered"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("withdrawn", "Withdrawn"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="offered",
                        max_length=10,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "organization",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.organization",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="contract_uid")
                ],
            },
        ),
        migrations.CreateModel(
            name="LedgerRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "uid",
                    models.CharField(
                        default=campaigns.models.base.new_uid, editable=False, max_length=12
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("income", "Income"),
                            ("expense", "Expense"),
                            ("purse", "Purse"),
                            ("transfer", "Transfer"),
                            ("contract", "Contract"),
                            ("growth", "Growth"),
                            ("upkeep", "Upkeep"),
                            ("patron", "Patron’s share"),
                            ("wage", "Wage"),
                            ("specialists", "Specialists’ wages"),
                            ("standing", "Standing income"),
                        ],
                        max_length=12,
                    ),
                ),
                ("amount", models.DecimalField(decimal_places=0, max_digits=40)),
                ("note", models.TextField(blank=True)),
                ("clock", models.BigIntegerField()),
                (
                    "points",
                    models.IntegerField(default=0, help_text="Of the budget, that it bought."),
                ),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        help_text="Whose purse it touched.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "counterpart",
                    models.ForeignKey(
                        help_text="Of a transfer.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.organization",
                    ),
                ),
                (
                    "organization",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.organization",
                    ),
                ),
                (
                    "reverses",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.ledgerrow",
                    ),
                ),
                (
                    "source",
                    models.OneToOneField(
                        help_text="The sender's row.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.ledgerrow",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="ledgerrow_uid")
                ],
            },
        ),
        migrations.RunSQL(ROWS_NEVER_CHANGE, "DROP FUNCTION refuse_ledger_change CASCADE"),
    ]

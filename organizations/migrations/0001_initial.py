from decimal import Decimal

import django.contrib.postgres.fields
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
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="HookNote",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                ("key", models.CharField(max_length=16)),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_secret", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Organization",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        blank=True, help_text="A key of the ruleset's.", max_length=100
                    ),
                ),
                (
                    "own_kind",
                    models.CharField(
                        blank=True, help_text="One that they invented.", max_length=100
                    ),
                ),
                ("purpose", models.TextField(blank=True)),
                ("patron", models.TextField(blank=True)),
                ("headquarters", models.TextField(blank=True)),
                ("reputation", models.TextField(blank=True)),
                ("ratings", models.JSONField(default=dict, help_text="By the key of the area.")),
                (
                    "is_party",
                    models.BooleanField(
                        default=True, help_text="As against a faction or one player's house."
                    ),
                ),
                ("is_approved", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="RivalOptions",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "allows_houses",
                    models.BooleanField(default=False, help_text="Each player may found one."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="WishList",
            fields=[
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.member",
                    ),
                ),
                ("appetites", models.JSONField(default=dict, help_text="By interest.")),
                ("remark", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Asset",
            fields=[
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.entry",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("gear", "Gear"),
                            ("ship", "Ship"),
                            ("vehicle", "Vehicle"),
                            ("base", "Base"),
                            ("specialist", "Specialist"),
                            ("connection", "Connection"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "area",
                    models.CharField(
                        blank=True, help_text="A key of the ruleset's.", max_length=100
                    ),
                ),
                (
                    "stock",
                    models.CharField(
                        blank=True, help_text="A key of the ruleset's.", max_length=100
                    ),
                ),
                ("modifier", models.SmallIntegerField(default=0, help_text="While it is sound.")),
                (
                    "skills",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(),
                        default=list,
                        help_text="Keys of those it helps.",
                        size=None,
                    ),
                ),
                (
                    "condition",
                    models.CharField(
                        choices=[
                            ("sound", "Sound"),
                            ("damaged", "Damaged"),
                            ("disabled", "Disabled"),
                        ],
                        default="sound",
                        max_length=10,
                    ),
                ),
                ("hull_damage", models.PositiveIntegerField(default=0)),
                ("is_lost", models.BooleanField(default=False)),
                (
                    "unlock",
                    models.TextField(
                        blank=True, help_text="Which of that charter's assets it was."
                    ),
                ),
                (
                    "holder",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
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
                    "unlocked_by",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.organization",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Memorial",
            fields=[
                (
                    "membership",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="organizations.membership",
                    ),
                ),
                (
                    "fell_at",
                    models.BigIntegerField(
                        help_text="In game time. None while they live.", null=True
                    ),
                ),
                ("epitaph", models.CharField(blank=True, max_length=300)),
            ],
        ),
        migrations.CreateModel(
            name="Retainer",
            fields=[
                (
                    "membership",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="organizations.membership",
                    ),
                ),
            ],
        ),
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
                        help_text="The game time that dues are charged up to.", null=True
                    ),
                ),
                ("points_bought", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.AddField(
            model_name="membership",
            name="organization",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="organizations.organization",
            ),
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
            ],
            options={
                "abstract": False,
            },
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
            },
        ),
        migrations.CreateModel(
            name="Burden",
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
                ("kind", models.CharField(max_length=20)),
                ("name", models.TextField()),
                ("description", models.TextField(blank=True)),
                ("points", models.PositiveSmallIntegerField()),
                (
                    "hook",
                    models.TextField(
                        blank=True, help_text="For GMs: the ruleset's, if it suggested this."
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
            },
        ),
        migrations.CreateModel(
            name="Answer",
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
                ("question", models.CharField(max_length=20)),
                ("text", models.TextField()),
                (
                    "interests",
                    models.JSONField(default=list, help_text="Those of the ruleset's suggestion."),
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
                ("voters", models.ManyToManyField(related_name="+", to="campaigns.member")),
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
            },
        ),
        migrations.CreateModel(
            name="Team",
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
                ("name", models.CharField(max_length=80)),
                (
                    "whereabouts",
                    models.CharField(blank=True, help_text="In words.", max_length=200),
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
                    "leader",
                    models.ForeignKey(
                        help_text="Kept by a follow-up.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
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
                    "place",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Post",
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
                ("title", models.CharField(blank=True, max_length=80)),
                (
                    "position",
                    models.PositiveIntegerField(
                        help_text="Never shown: gaps would betray secrets."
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
                    "membership",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="organizations.membership",
                    ),
                ),
                (
                    "superior",
                    models.ForeignKey(
                        help_text="If not the leader.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="organizations.post",
                    ),
                ),
                (
                    "team",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.team",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Vacancy",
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
                ("title", models.CharField(max_length=80)),
                (
                    "skills",
                    models.JSONField(default=dict, help_text="The least rank wanted, by key."),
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
                (
                    "team",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="organizations.team",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Recruit",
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
                ("revision_number", models.PositiveIntegerField()),
                ("method", models.CharField(blank=True, max_length=100)),
                ("steps", models.JSONField()),
                ("stored_sheet", models.JSONField()),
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
                    "vacancy",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="organizations.vacancy",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CrewPlace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("station", models.CharField(max_length=100)),
                (
                    "asset",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="organizations.asset",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("asset", "station"), name="one_at_a_station"),
                    models.UniqueConstraint(fields=("asset", "character"), name="one_station_each"),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(
                fields=("organization", "character"), name="one_membership"
            ),
        ),
        migrations.AddConstraint(
            model_name="ledgerrow",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="ledgerrow_uid"),
        ),
        migrations.AddConstraint(
            model_name="contract",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="contract_uid"),
        ),
        migrations.AddConstraint(
            model_name="burden",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="burden_uid"),
        ),
        migrations.AddConstraint(
            model_name="asset",
            constraint=models.UniqueConstraint(
                fields=("unlocked_by", "unlock"), name="unlocked_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="answer",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="answer_uid"),
        ),
        migrations.AddConstraint(
            model_name="team",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="team_uid"),
        ),
        migrations.AddConstraint(
            model_name="post",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="post_uid"),
        ),
        migrations.AddConstraint(
            model_name="vacancy",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="vacancy_uid"),
        ),
        migrations.AddConstraint(
            model_name="recruit",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="recruit_uid"),
        ),
        migrations.RunSQL(ROWS_NEVER_CHANGE, "DROP FUNCTION refuse_ledger_change CASCADE"),
    ]

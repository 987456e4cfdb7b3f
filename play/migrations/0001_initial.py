import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import campaigns.models.base
import campaigns.models.members


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="AdvancementModes",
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
                    "modes",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.CharField(max_length=20), size=None
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Challenge",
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
                    "difficulty",
                    models.CharField(help_text="A key of the ruleset's.", max_length=100),
                ),
                ("is_hidden", models.BooleanField()),
            ],
        ),
        migrations.CreateModel(
            name="Digest",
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
                ("address", models.EmailField(blank=True, max_length=254)),
                (
                    "hours_apart",
                    models.PositiveSmallIntegerField(
                        choices=[(24, "Once a day at most"), (1, "Once an hour at most")],
                        default=24,
                    ),
                ),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                (
                    "site",
                    models.CharField(
                        help_text="Where they reach Muster, for its links.", max_length=300
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=campaigns.models.members.new_token,
                        help_text="Sent only to the address.",
                        max_length=32,
                        unique=True,
                    ),
                ),
                ("asked_at", models.DateTimeField(help_text="To confirm the address.", null=True)),
                ("is_confirmed", models.BooleanField(default=False)),
                (
                    "event_number",
                    models.PositiveBigIntegerField(default=0, help_text="How far it has reported."),
                ),
                ("sent_at", models.DateTimeField(null=True)),
                (
                    "has_failed",
                    models.BooleanField(default=False, help_text="The last try at sending."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Encounter",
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
                    "stored_foes",
                    models.JSONField(default=list, help_text="Each group, with a random key."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Journey",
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
                ("mode", models.CharField(help_text="A key of the ruleset's.", max_length=100)),
                (
                    "unit",
                    models.CharField(
                        help_text="Of its legs, as the mode then had it.", max_length=200
                    ),
                ),
                (
                    "day",
                    models.PositiveIntegerField(
                        default=1, help_text="The one that is about to be played."
                    ),
                ),
                (
                    "travelled",
                    models.PositiveBigIntegerField(
                        default=0, help_text="In hundredths of the unit."
                    ),
                ),
                (
                    "supplies",
                    models.PositiveIntegerField(
                        default=0, help_text="Rations, each a day for one."
                    ),
                ),
                (
                    "delay_percent",
                    models.PositiveSmallIntegerField(default=0, help_text="To strike camp."),
                ),
                ("weather", models.TextField(blank=True)),
                ("severity", models.PositiveSmallIntegerField(default=0)),
                (
                    "encounter",
                    models.JSONField(
                        default=dict, help_text="Today's `text` and `foes`, for the GM."
                    ),
                ),
                (
                    "choices",
                    models.JSONField(default=dict, help_text="Yesterday's pace and lodging."),
                ),
                ("is_over", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Pairing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=8, unique=True)),
                ("token_digest", models.CharField(max_length=64, unique=True)),
                (
                    "address",
                    models.TextField(help_text="Of the TV, to limit how many codes it asks for."),
                ),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="PinnedEntry",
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
            ],
        ),
        migrations.CreateModel(
            name="Progress",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                ("experience", models.PositiveBigIntegerField(default=0)),
                ("free_ranks", models.PositiveIntegerField(default=0)),
                (
                    "years",
                    models.IntegerField(default=0, help_text="Below 0 if the last term ran over."),
                ),
                (
                    "years_ahead",
                    models.IntegerField(default=0, help_text="Given, and not yet on the calendar."),
                ),
                (
                    "agenda",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(),
                        default=list,
                        help_text="The rest of a begun term.",
                        size=None,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ProgressTracker",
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
                ("length", models.PositiveSmallIntegerField()),
                (
                    "runners",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), size=None
                    ),
                ),
                (
                    "progress",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.PositiveSmallIntegerField(),
                        help_text="Of each runner.",
                        size=None,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RulesDraft",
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
                ("document", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Scene",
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
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Timekeeping",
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
                    "lived_until",
                    models.BigIntegerField(help_text="The latest game time that has been reached."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Uplift",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                ("condition", models.TextField()),
                ("until", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="RollCall",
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
                ("name", models.TextField(help_text="Of what is rolled, when it was called for.")),
                ("skill", models.CharField(blank=True, max_length=100)),
                ("attribute", models.CharField(blank=True, max_length=100)),
                (
                    "button",
                    models.CharField(
                        blank=True, default="", help_text="On the sheet.", max_length=100
                    ),
                ),
                ("difficulty", models.CharField(blank=True, max_length=100)),
                ("is_difficulty_hidden", models.BooleanField()),
                ("modifier", models.IntegerField()),
                ("reason", models.TextField(blank=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("open", "Everyone sees the results"),
                            ("private", "Each sees only their own"),
                            ("blind", "Blind: only the GM sees them"),
                            ("secret", "Secret"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "is_public",
                    models.BooleanField(
                        default=False, help_text="Otherwise only those who are asked know of it."
                    ),
                ),
                ("is_closed", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CalledRoll",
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
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "roll",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "call",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="rolls",
                        to="play.rollcall",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="SavedRoll",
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
                ("expression", models.TextField(help_text="Its comment is its name.")),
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
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ReadMark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("event_number", models.PositiveBigIntegerField(default=0)),
                (
                    "member",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="play.scene",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CurrentScene",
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
                (
                    "scene",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="play.scene",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CastMember",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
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
                (
                    "player",
                    models.ForeignKey(
                        help_text="Kept by a follow-up.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
                (
                    "scene",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="play.scene",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SceneTurn",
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
                ("number", models.PositiveIntegerField()),
                ("prompt", models.TextField(blank=True)),
                (
                    "secrecy",
                    models.CharField(
                        choices=[
                            ("together", "Sealed, then opened together"),
                            ("gm", "Only the GM reads them"),
                        ],
                        max_length=10,
                    ),
                ),
                ("deadline", models.DateTimeField(null=True)),
                (
                    "closes_when_ready",
                    models.BooleanField(help_text="As soon as the last orders are in."),
                ),
                ("closed_at", models.DateTimeField(null=True)),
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
                    "scene",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="play.scene",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Orders",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
                (
                    "turn",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="play.sceneturn",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Showing",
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
                    "picture",
                    models.FileField(
                        blank=True,
                        help_text="If only that is shown. The entry's next picture is not.",
                        upload_to="",
                    ),
                ),
                ("is_for_all", models.BooleanField()),
                ("is_put_away", models.BooleanField(default=False)),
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
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
                ("viewers", models.ManyToManyField(related_name="+", to="campaigns.member")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Traveller",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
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
                (
                    "journey",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="play.journey",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Devotion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "piety",
                    models.PositiveIntegerField(default=0, help_text="Unless the sheet holds it."),
                ),
                ("rank", models.PositiveSmallIntegerField(default=0)),
                (
                    "is_patron",
                    models.BooleanField(default=False, help_text="Unless the sheet names one."),
                ),
                (
                    "blasphemy",
                    models.TextField(
                        blank=True, help_text="What they did, until it is atoned for."
                    ),
                ),
                ("penance", models.TextField(blank=True)),
                ("ceremony_day", models.BigIntegerField(null=True)),
                ("offering_day", models.BigIntegerField(null=True)),
                ("appeal_day", models.BigIntegerField(null=True)),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "god",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("character", "god"), name="one_devotion_a_god"),
                    models.UniqueConstraint(
                        condition=models.Q(("is_patron", True)),
                        fields=("character",),
                        name="one_patron",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Display",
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
                ("name", models.CharField(max_length=60)),
                ("token_digest", models.CharField(max_length=64, unique=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="display_uid")
                ],
            },
        ),
        migrations.CreateModel(
            name="Fight",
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
                ("name", models.CharField(max_length=200)),
                (
                    "state",
                    models.JSONField(help_text="A FightState, without the sheets of entries."),
                ),
                (
                    "is_over",
                    models.BooleanField(default=False, help_text="As in the state, for queries."),
                ),
                (
                    "is_rewarded",
                    models.BooleanField(default=False, help_text="With experience for its foes."),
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
                    "scene",
                    models.ForeignKey(
                        help_text="Its readers see the fight.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="fight_uid")
                ],
            },
        ),
        migrations.CreateModel(
            name="GameSession",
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
                ("number", models.PositiveIntegerField(null=True)),
                ("title", models.CharField(blank=True, default="", max_length=100)),
                (
                    "day",
                    models.DateField(
                        help_text="When it is planned for, in the real world.", null=True
                    ),
                ),
                (
                    "hour",
                    models.TimeField(
                        help_text="By the table's own clock, with no time zone.", null=True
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
                    "closing",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "notes",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
                (
                    "opening",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.event",
                    ),
                ),
                (
                    "recap",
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
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="gamesession_uid"),
                    models.UniqueConstraint(
                        condition=models.Q(("closing", None), ("opening__isnull", False)),
                        fields=("campaign",),
                        name="one_session_running",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="HeldBoon",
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
                ("key", models.TextField(help_text="Among the ruleset's boons.")),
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
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "god",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="heldboon_uid")
                ],
            },
        ),
        migrations.CreateModel(
            name="JourneyLeg",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name", models.CharField(blank=True, max_length=200)),
                ("length", models.PositiveIntegerField()),
                (
                    "journey",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="legs",
                        to="play.journey",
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
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("journey", "number"), name="leg_number")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="rollcall",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="rollcall_uid"),
        ),
        migrations.AddConstraint(
            model_name="calledroll",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="calledroll_uid"),
        ),
        migrations.AddConstraint(
            model_name="calledroll",
            constraint=models.UniqueConstraint(
                fields=("call", "character"), name="one_roll_a_call"
            ),
        ),
        migrations.AddConstraint(
            model_name="savedroll",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="savedroll_uid"),
        ),
        migrations.AddConstraint(
            model_name="readmark",
            constraint=models.UniqueConstraint(fields=("member", "scene"), name="one_read_mark"),
        ),
        migrations.AddConstraint(
            model_name="castmember",
            constraint=models.UniqueConstraint(fields=("scene", "character"), name="cast_once"),
        ),
        migrations.AddConstraint(
            model_name="sceneturn",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="sceneturn_uid"),
        ),
        migrations.AddConstraint(
            model_name="sceneturn",
            constraint=models.UniqueConstraint(
                fields=("scene", "number"), name="scene_turn_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="sceneturn",
            constraint=models.UniqueConstraint(
                condition=models.Q(("closed_at", None)),
                fields=("scene",),
                name="one_open_turn_a_scene",
            ),
        ),
        migrations.AddConstraint(
            model_name="orders",
            constraint=models.UniqueConstraint(fields=("turn", "author"), name="orders_once"),
        ),
        migrations.AddConstraint(
            model_name="showing",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="showing_uid"),
        ),
        migrations.AddConstraint(
            model_name="traveller",
            constraint=models.UniqueConstraint(
                fields=("journey", "character"), name="one_traveller"
            ),
        ),
    ]

import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import campaigns.models.base


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Cluster",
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
                    "seed",
                    models.CharField(
                        blank=True, help_text="It would give away everything.", max_length=64
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Godhead",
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
                    "key",
                    models.TextField(
                        blank=True, help_text="In the ruleset's pantheon, if it came from one."
                    ),
                ),
                (
                    "favours",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), default=list, size=None
                    ),
                ),
                (
                    "disfavours",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), default=list, size=None
                    ),
                ),
                ("remoteness", models.PositiveSmallIntegerField(default=0)),
                (
                    "virtues",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(),
                        default=list,
                        help_text="Keys of Traits.",
                        size=None,
                    ),
                ),
                ("virtue_bonus", models.PositiveSmallIntegerField(default=10)),
                ("offering", models.TextField(blank=True)),
                ("penance", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Map",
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
                ("picture", models.FileField(upload_to="")),
                ("thumbnail", models.FileField(upload_to="")),
                ("width", models.PositiveIntegerField()),
                ("height", models.PositiveIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="RandomTable",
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
                    "source",
                    models.TextField(
                        help_text="As the GM typed it. `dice` and `rows` are read from this."
                    ),
                ),
                ("dice", models.TextField()),
                ("rows", models.JSONField()),
                ("warnings", models.JSONField(default=list)),
                (
                    "links",
                    models.JSONField(
                        default=dict, help_text="The uid of the table for each [[name]]."
                    ),
                ),
                (
                    "replaces",
                    models.TextField(
                        blank=True, help_text="The key of the ruleset's table it copies."
                    ),
                ),
                ("credit", models.CharField(blank=True, max_length=300)),
                ("licence", models.CharField(blank=True, max_length=300)),
            ],
        ),
        migrations.CreateModel(
            name="Oddity",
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
                    "key",
                    models.TextField(
                        blank=True, help_text="Of the rule that noticed it, if one did."
                    ),
                ),
                ("title", models.TextField()),
                ("question", models.TextField()),
                (
                    "facts",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(),
                        default=list,
                        help_text="As a Secret names them.",
                        size=None,
                    ),
                ),
                (
                    "standing",
                    models.CharField(
                        choices=[
                            ("noticed", "The facts raise it"),
                            ("asked", "A GM asks it, whatever the facts"),
                            ("lapsed", "No longer asked"),
                        ],
                        default="noticed",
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
                    "entry",
                    models.ForeignKey(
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
            name="Explanation",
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
                ("text", models.TextField()),
                ("is_adopted", models.BooleanField(default=False)),
                ("trashed_at", models.DateTimeField(null=True)),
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
                    "oddity",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="worlds.oddity",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Pin",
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
                ("x", models.FloatField(help_text="From 0 at the left edge to 1 at the right.")),
                ("y", models.FloatField(help_text="From 0 at the top to 1 at the bottom.")),
                (
                    "is_secret",
                    models.BooleanField(
                        default=False, help_text="Players may know it, but not where."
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
                    "entry",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
                (
                    "map",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="worlds.map",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Place",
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
                ("population", models.PositiveBigIntegerField(null=True)),
                (
                    "faiths",
                    models.JSONField(default=list, help_text="Pairs of a name and a percentage."),
                ),
                (
                    "exports",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), default=list, size=None
                    ),
                ),
                (
                    "imports",
                    django.contrib.postgres.fields.ArrayField(
                        base_field=models.TextField(), default=list, size=None
                    ),
                ),
                (
                    "facts",
                    models.JSONField(
                        default=dict, help_text="A row's key for each of the rules' facts."
                    ),
                ),
                (
                    "seed",
                    models.TextField(blank=True, help_text="It would give away every rolled fact."),
                ),
                ("x", models.FloatField(default=0)),
                ("y", models.FloatField(default=0)),
                (
                    "scale",
                    models.FloatField(
                        help_text="Kilometres to a unit of its own map, where no fact gives its size.",
                        null=True,
                    ),
                ),
                (
                    "chart",
                    models.ForeignKey(
                        help_text="The place whose map it is on.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Relation",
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
                ("start", models.CharField(blank=True, max_length=30)),
                ("end", models.CharField(blank=True, max_length=30)),
                ("kind", models.CharField(help_text="A key of RELATION_KINDS.", max_length=20)),
                ("note", models.CharField(blank=True, max_length=200)),
                (
                    "visibility",
                    models.CharField(
                        choices=[
                            ("players", "Everyone in the campaign"),
                            ("chosen", "Chosen people"),
                            ("gm", "GM only"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(
                        default=1, help_text="Tells a stale form from a fresh."
                    ),
                ),
                ("trashed_at", models.DateTimeField(null=True)),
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
                ("readers", models.ManyToManyField(related_name="+", to="campaigns.member")),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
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
            name="Rumour",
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
                ("text", models.TextField()),
                ("truth", models.BooleanField(help_text="Null until the GM decides.", null=True)),
                ("note", models.TextField(blank=True, help_text="What is really going on.")),
                (
                    "row_text",
                    models.TextField(blank=True, help_text="The row that it was rolled from."),
                ),
                ("trashed_at", models.DateTimeField(null=True)),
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
            name="Hearing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "clock",
                    models.BigIntegerField(help_text="The game time at which they heard it."),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
                (
                    "rumour",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="hearings",
                        to="worlds.rumour",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StarSystem",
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
                    "revision_number",
                    models.PositiveIntegerField(help_text="Of the rules that rolled it."),
                ),
                (
                    "hex",
                    models.CharField(
                        blank=True, help_text="Column and row, as in 0412.", max_length=4
                    ),
                ),
                ("star", models.JSONField()),
                (
                    "bodies",
                    models.JSONField(
                        default=list, help_text="Giants and belts: each kind and orbit."
                    ),
                ),
                (
                    "cluster",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="worlds.cluster",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Route",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("days", models.PositiveSmallIntegerField()),
                (
                    "is_secret",
                    models.BooleanField(default=False, help_text="Even when both ends are known."),
                ),
                (
                    "end",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="worlds.starsystem",
                    ),
                ),
                (
                    "start",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="worlds.starsystem",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TableChoice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "purpose",
                    models.CharField(
                        choices=[
                            ("name", "Names"),
                            ("rumour", "Rumours"),
                            ("encounter", "Encounters"),
                            ("treasure", "Treasure"),
                            ("weather", "Weather"),
                        ],
                        max_length=20,
                    ),
                ),
                ("ruleset_key", models.TextField(blank=True)),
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
                    "table",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="worlds.randomtable",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TimelineEvent",
            fields=[
                ("start", models.CharField(blank=True, max_length=30)),
                ("end", models.CharField(blank=True, max_length=30)),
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
                    "ties",
                    models.ManyToManyField(
                        help_text="Whom and where it concerns.",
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
            name="World",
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
                    "revision_number",
                    models.PositiveIntegerField(help_text="Of the rules that rolled it."),
                ),
                ("facts", models.JSONField()),
                (
                    "seed",
                    models.CharField(help_text="It would give away every fact.", max_length=64),
                ),
                (
                    "fixed",
                    models.JSONField(default=dict, help_text="The facts held while it was rolled."),
                ),
                (
                    "codes",
                    models.TextField(
                        blank=True, default="", help_text="As another game's files gave them."
                    ),
                ),
                (
                    "system",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="worlds.starsystem",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Consequence",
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
                ("text", models.TextField()),
                ("trashed_at", models.DateTimeField(null=True)),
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
                    "explanation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="worlds.explanation",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "uid"), name="consequence_uid")
                ],
            },
        ),
        migrations.CreateModel(
            name="ExplanationVote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "explanation",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="worlds.explanation",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.member",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("explanation", "member"), name="one_explanation_vote"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="GodRelation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("value", models.SmallIntegerField()),
                (
                    "first",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("first", "second"), name="one_relation_a_pair_of_gods"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("first", models.F("second")), _negated=True),
                        name="gods_are_two",
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="oddity",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="oddity_uid"),
        ),
        migrations.AddConstraint(
            model_name="oddity",
            constraint=models.UniqueConstraint(
                condition=models.Q(("key", ""), _negated=True),
                fields=("entry", "key"),
                name="one_oddity_a_rule",
            ),
        ),
        migrations.AddConstraint(
            model_name="explanation",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="explanation_uid"),
        ),
        migrations.AddConstraint(
            model_name="explanation",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_adopted", True)),
                fields=("oddity",),
                name="one_adopted_explanation",
            ),
        ),
        migrations.AddConstraint(
            model_name="pin",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="pin_uid"),
        ),
        migrations.AddConstraint(
            model_name="pin",
            constraint=models.UniqueConstraint(fields=("map", "entry"), name="one_pin_an_entry"),
        ),
        migrations.AddConstraint(
            model_name="relation",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="relation_uid"),
        ),
        migrations.AddConstraint(
            model_name="rumour",
            constraint=models.UniqueConstraint(fields=("campaign", "uid"), name="rumour_uid"),
        ),
        migrations.AddConstraint(
            model_name="hearing",
            constraint=models.UniqueConstraint(fields=("rumour", "member"), name="heard_once"),
        ),
        migrations.AddConstraint(
            model_name="starsystem",
            constraint=models.UniqueConstraint(fields=("cluster", "hex"), name="one_system_a_hex"),
        ),
        migrations.AddConstraint(
            model_name="starsystem",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("cluster", None), ("hex", "")),
                    models.Q(
                        models.Q(("cluster", None), _negated=True), ("hex__regex", "^[0-9]{4}$")
                    ),
                    _connector="OR",
                ),
                name="a_hex_in_a_cluster",
            ),
        ),
        migrations.AddConstraint(
            model_name="route",
            constraint=models.UniqueConstraint(fields=("start", "end"), name="one_route_a_pair"),
        ),
        migrations.AddConstraint(
            model_name="route",
            constraint=models.CheckConstraint(
                condition=models.Q(("start__lt", models.F("end"))), name="route_from_the_older"
            ),
        ),
        migrations.AddConstraint(
            model_name="tablechoice",
            constraint=models.UniqueConstraint(
                fields=("campaign", "purpose"), name="one_table_a_purpose"
            ),
        ),
    ]

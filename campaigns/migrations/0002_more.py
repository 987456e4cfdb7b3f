import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="is_open_in_scene",
            field=models.BooleanField(default=False, help_text="To all who were reading it."),
        ),
        migrations.AddField(
            model_name="event",
            name="scene",
            field=models.ForeignKey(
                help_text="A reader must see it too.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaigns.entry",
            ),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("organizations", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="organization",
            name="is_party",
            field=models.BooleanField(
                default=True, help_text="As against a faction or one player's house."
            ),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_pitches"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="skips_founding",
            field=models.BooleanField(default=False, help_text="The party has no organization."),
        ),
    ]

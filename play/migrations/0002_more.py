from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="progress",
            name="years_ahead",
            field=models.IntegerField(default=0, help_text="Given, and not yet on the calendar."),
        ),
        migrations.DeleteModel(
            name="LaterStep",
        ),
    ]

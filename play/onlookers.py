from campaigns.models import Campaign, Member, Role


def onlooker(campaign: Campaign) -> Member:
    """A viewer who is nobody, so the gate gives them only what is open to everyone.

    It is never saved, and no row has its key.
    """
    return Member(pk=0, campaign=campaign, role=Role.SPECTATOR)

from tests.guards.registry import GM, RULES, Rule, prop

RULES["take_back_change"] = Rule(write=GM, at=("$spent_point",))


@prop
def spent_point(props, table):
    table.check(points={"bold": 1})
    return next(event for event in table.log_of(table.gm) if event.kind == "character.spent").uid

from aggie.records.results import outcomes

ANN = {"name": "Ann", "player": "ann"}


def test_a_resignation_stays_a_loss_for_someone_who_takes_the_winning_seat_afterwards():
    resignation = {"seat": "a", "occupant": ANN, "version": 5, "how": "resigned"}
    result = {"winners": ["c"], "seats": {"a": {"bot": "medium"}, "c": ANN}, "departures": [resignation]}
    assert outcomes(result) == {"ann": False, None: False}

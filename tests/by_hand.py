"""Answers that no seat gives, for tests of the rules alone."""

from game.session.seats import Seat, Seating


def record_answer(history, answer):
    history._record(answer)


def record_and_settle(history, answer):
    record_answer(history, answer)
    history.settle()


def always_asked(session):
    """Both teams stop in every window of the stack."""
    session.seating = Seating(Seat("home", stops=("stack",)), Seat("away", stops=("stack",)))
    return session

"""Answers that no seat gives, for tests of the rules alone."""


def record_answer(history, answer):
    history._record(answer)


def record_and_settle(history, answer):
    record_answer(history, answer)
    history.settle()

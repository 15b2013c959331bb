"""The error that is the operator's to fix, shown without a traceback."""

from pydantic import ValidationError


class SetupError(Exception):
    """A file or a setting cannot be used. The message names it and says what to change."""


def describe(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    problems = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
    return "; ".join(problem.removeprefix(": ") for problem in problems)

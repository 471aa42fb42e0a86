"""Going on after a step has failed, so that one fault does not hold up the rest of the work."""

from processor.core.problems import Problem, Refusal, system_cause
from processor.mail.servers import ServerTrouble


class Failures:
    """A `with` block whose error is kept for `raise_any`. It can be entered again and again."""

    def __init__(self) -> None:
        self.errors: list[BaseException] = []

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        # Not only an Exception: the typesetter's panics are not.
        if error is None or isinstance(error, KeyboardInterrupt | SystemExit):
            return False
        self.errors.append(error)
        return True

    @property
    def may_pass(self) -> bool:
        """Whether only servers have failed, which they often do for a few minutes."""
        return all(isinstance(error, ServerTrouble) for error in self.errors)

    def raise_any(self) -> None:
        """Raise the first error that is no refusal, or else all the refusals as one."""
        problems: list[Problem] = []
        for error in self.errors:
            if not isinstance(error, Refusal):
                raise error
            problems += error.problems
        if problems:
            raise (ServerTrouble if self.may_pass else Refusal)(*dict.fromkeys(problems))


def causes_of(error: BaseException) -> list[str]:
    """An error in the umpire's words. A fault of our own is only named: it may hold spoilers."""
    if isinstance(error, Refusal):
        return [str(problem) for problem in error.problems]
    if isinstance(error, OSError):
        return [system_cause(error)]
    return [
        f"flagplot met a fault of its own ({type(error).__name__}). "
        "Run flagplot nightly by hand for the details."
    ]

"""A file's model as data, from which a page makes its form. So a new key needs no new page."""

from functools import cache
from typing import Any

from processor.formats.specs import Field, TypeSpec, spec_of
from processor.web.desk.advice import for_the_desk, without_yaml

Data = dict[str, Any]


@cache
def described(kind: type) -> Data:
    """The `top` spec, and each of the `records` that it refers to by name."""
    records: dict[str, Data] = {}
    return {"top": _spec(spec_of(kind), records), "records": records}


def _spec(spec: TypeSpec, records: dict[str, Data]) -> Data:
    data: Data = {
        "form": spec.form,
        "kind": spec.kind,
        "about": for_the_desk(without_yaml(spec.description)),
        "choices": [str(choice) for choice in spec.choices],
        "parts": [_spec(part, records) for part in spec.parts],
    }
    if spec.struct:
        name = data["record"] = f"{spec.struct.cls.__module__}.{spec.struct.cls.__name__}"
        if name not in records:
            records[name] = {"shorthand": spec.shorthand and spec.shorthand.key}
            records[name]["fields"] = [_field(each, records) for each in spec.fields.values()]
    return data


def _field(field: Field, records: dict[str, Data]) -> Data:
    default = field.default
    is_number = isinstance(default, int | float) and not isinstance(default, bool)
    usual = f"{default:g}" if is_number else default if isinstance(default, str) else ""
    return {
        "key": field.key,
        "required": field.required,
        "default": str(default).lower() if isinstance(default, bool) else usual,
        "spec": _spec(field.spec, records),
    }

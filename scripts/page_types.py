"""Write the page's types.d.ts from the routes' models. A test fails when it is out of date."""

import json
from pathlib import Path
from typing import Any

from shmath.server.app import create_api

TYPES = Path(__file__).resolve().parent.parent / "src/shmath/web/types.d.ts"
_PLAIN = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}
Schema = dict[str, Any]


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": path}:
            return str(path.rsplit("/", 1)[1])
        case {"anyOf": options}:
            return " | ".join(dict.fromkeys(map(_type, options)))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"items": item}:
            return f"Array<{_type(item)}>"
        case {"properties": fields}:
            required = schema.get("required", ())
            lines = [f"  {k}{'?' * (k not in required)}: {_type(v)};\n" for k, v in fields.items()]
            return f"{{\n{''.join(lines)}}}"
        case {"additionalProperties": True}:
            return "object"
        case {"additionalProperties": value}:
            return (
                f"Record<{_type(schema.get('propertyNames', {'type': 'string'}))}, {_type(value)}>"
            )
    return _PLAIN.get(schema["type"], "null")


def page_types() -> str:
    schemas = create_api().openapi()["components"]["schemas"]
    parts = [f"type {name} = {_type(schema)};\n" for name, schema in schemas.items()]
    return "\n".join(["// Made by scripts/page_types.py. Change the views in Python.\n", *parts])


if __name__ == "__main__":
    TYPES.write_text(page_types(), encoding="utf-8")

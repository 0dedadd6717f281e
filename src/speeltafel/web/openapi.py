"""Prints the OpenAPI document, from which the client takes its types."""

import json

from speeltafel.web.app import create_app

if __name__ == "__main__":
    print(json.dumps(create_app(None).openapi(), indent=1))

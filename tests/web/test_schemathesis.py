"""Requests made up from the OpenAPI document never get a 500, and every answer fits the document."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from speeltafel.web.app import create_app
from tests.web.remote import Remote, bearer

SCHEMA = schemathesis.openapi.from_dict(create_app(None).openapi())
OPERATIONS = [result.ok() for result in SCHEMA.get_all_operations()]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_no_request_gets_a_server_error(server, operation):
    tables = [Remote(server.url, game) for game in ("trio", "color")]
    starts_a_process = operation.path.startswith(("/api/v1/reviews", "/api/v1/print"))
    modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

    @settings(max_examples=4 if starts_a_process else 25, suppress_health_check=list(HealthCheck))
    @given(st.one_of(modes), st.sampled_from(tables), st.integers(0, 3))
    def check(case, table, who):
        if "id" in (case.path_parameters or {}) and who:
            case.path_parameters["id"] = table.created["id"]
        if isinstance(case.query, dict):
            case.query.pop("after", None)  # it would wait, as it should
        response = case.call(
            base_url=server.url, headers=bearer([None, table.host, *table.tokens][who]), timeout=60
        )
        case.validate_response(
            response, checks=[not_a_server_error, status_code_conformance, response_schema_conformance]
        )

    check()

"""Requests made up from the OpenAPI document never get a 500, and every answer fits the document."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from speeltafel.web.app import create_app
from tests.web.remote import Remote, bearer, http, new_group

SCHEMA = schemathesis.openapi.from_dict(create_app(None).openapi())
OPERATIONS = [result.ok() for result in SCHEMA.get_all_operations()]
OF_GROUPS = [one for one in OPERATIONS if one.path.startswith(("/api/v1/groups/", "/api/v1/tournaments/"))]
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.mark.parametrize(
    "operation", [one for one in OPERATIONS if one not in OF_GROUPS], ids=lambda operation: operation.label
)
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
        case.validate_response(response, checks=CHECKS)

    check()


@pytest.mark.parametrize("operation", OF_GROUPS, ids=lambda operation: operation.label)
def test_nor_does_any_of_a_groups_host(server, operation):
    group, host, members = new_group(server.url, "Anna", "Bram", "Chloé")
    real_id = group.rpartition("/")[2]
    if operation.path.startswith("/api/v1/tournaments/"):
        plan = {"game": "trio", "rounds": 1, "members": [member["id"] for member in members]}
        real_id = http.post(f"{group}/tournaments", json=plan, headers=bearer(host)).json()["id"]
    modes = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

    @settings(
        max_examples=2 if operation.path.endswith(("slips", "sheets")) else 6,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of(modes), st.booleans())
    def check(case, made_up_member):
        case.path_parameters["id"] = real_id
        if "member" in case.path_parameters and not made_up_member:
            case.path_parameters["member"] = members[0]["id"]
        case.validate_response(
            case.call(base_url=server.url, headers=bearer(host), timeout=60), checks=CHECKS
        )

    check()

"""Reviews of games and PDFs to print. Both take seconds, so they run as jobs."""

import base64
import json
from collections.abc import AsyncIterator
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from speeltafel.web import addresses, limits
from speeltafel.web.bodies import described_body, limited_route, read_body, until_gone
from speeltafel.web.context import server_of
from speeltafel.web.jobs import raise_if_refused
from speeltafel.web.print_orders import Kind, PrintOrder

RECORD_BYTES = 2**21
PRINT_ORDER_BYTES = 2**18
PDF_ANSWER: dict[int | str, dict[str, Any]] = {200: {"content": {"application/pdf": {}}}}

router = APIRouter(route_class=limited_route(PRINT_ORDER_BYTES))


@router.post(
    "/reviews",
    response_class=Response,
    responses={200: {"content": {"application/x-ndjson": {}}}},
    openapi_extra=described_body("application/json", {"type": "object"}),
)
async def review(request: Request) -> Response:
    """JSON lines: `{"progress": 0.4}` any number of times, then `{"review": …}` or an error."""
    server = server_of(request)
    server.limits.spend(limits.JOBS, request)
    record = await read_body(request, RECORD_BYTES)
    lines = server.jobs.share("review", record, partial(until_gone, request)).follow()
    first = await anext(lines)
    raise_if_refused(first)

    async def stream() -> AsyncIterator[bytes]:
        yield first
        async for line in lines:
            yield line

    return StreamingResponse(stream(), media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


@router.post("/print/{kind}", response_class=Response, responses=PDF_ANSWER)
async def print_pdf(kind: Kind, request: Request, order: PrintOrder | None = None) -> Response:
    server = server_of(request)
    server.limits.spend(limits.JOBS, request)
    url = addresses.share_url(request)
    job = {
        "kind": kind,
        "order": order.model_dump() if order else {},
        "url": url if url and len(url) <= 100 else None,
    }
    return await pdf_response(request, "print", kind, job)


async def pdf_response(request: Request, job_kind: str, name: str, job: object) -> Response:
    started = server_of(request).jobs.start(job_kind, json.dumps(job).encode(), partial(until_gone, request))
    line = await anext(started.follow())
    raise_if_refused(line)
    download = {"Content-Disposition": f'attachment; filename="speeltafel-{name}.pdf"'}
    return Response(base64.b64decode(json.loads(line)["pdf"]), media_type="application/pdf", headers=download)

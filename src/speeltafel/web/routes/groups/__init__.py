"""The routes of families and classes."""

from fastapi import APIRouter

from speeltafel.web.routes.groups import entering, members, results, teaching, tournaments

router = APIRouter()
for routes in (members, entering, results, teaching, tournaments):
    router.include_router(routes.router)

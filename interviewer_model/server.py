"""The HTTP face of the model: POST /v1/turn and GET /health. Nothing is kept between requests but a cache."""

import asyncio
import hmac
import json
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

from aiohttp import web

from interviewer_model.interviewer import Interviewer
from interviewer_model.protocol import MAX_BODY_BYTES, BadRequestError, TurnRequest

# Seconds. The question is encoded while a person types; a quicker answer shares one pass of the encoder with it.
READ_AHEAD_AFTER = 0.5


def application(load: Callable[[], Interviewer], token: str | None) -> web.Application:
    # One thread: torch uses the cores itself, and /health still answers during a long turn. It also loads the model:
    # each thread that touches torch gets OpenMP helpers of its own, and with more helpers than cores all are slower.
    worker = ThreadPoolExecutor(1)
    interviewer = worker.submit(load).result()

    async def health(_: web.Request) -> web.Response:
        return web.json_response({"status": "ok"})

    async def turn(request: web.Request) -> web.Response:
        given = request.headers.get("Authorization", "").encode(errors="replace")
        if token and not hmac.compare_digest(given, f"Bearer {token}".encode()):
            return _error(401, "Authorization", "Authorization: expected 'Bearer' and the server's token")
        try:
            body = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise BadRequestError("body", "expected JSON") from None
        loop = asyncio.get_running_loop()
        reply = await loop.run_in_executor(worker, interviewer.turn, TurnRequest.parse(body))
        loop.call_later(READ_AHEAD_AFTER, worker.submit, interviewer.read_ahead, reply.question.bare)
        return web.json_response(asdict(reply))

    app = web.Application(client_max_size=MAX_BODY_BYTES, middlewares=[_name_the_field])
    app.add_routes([web.get("/health", health), web.post("/v1/turn", turn)])
    return app


@web.middleware
async def _name_the_field(
    request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
) -> web.StreamResponse:
    try:
        return await handler(request)
    except BadRequestError as error:
        return _error(400, error.field, str(error))
    except web.HTTPRequestEntityTooLarge:
        return _error(413, "body", f"body: expected at most {MAX_BODY_BYTES} bytes")


def _error(status: int, field: str, message: str) -> web.Response:
    return web.json_response({"error": {"field": field, "message": message}}, status=status)

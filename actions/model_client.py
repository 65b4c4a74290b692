"""Call the model server."""

import asyncio
import json
import os
from typing import Any

import aiohttp

DEFAULT_URL = "http://127.0.0.1:8600"
# A server that has just been started accepts the connection at once, and answers when its weights are loaded.
TIMEOUT = aiohttp.ClientTimeout(total=60, sock_connect=5)


class ModelError(Exception):
    """`refusal` is the HTTP status where the server answered with a 4xx, as it does to a wrong token."""

    def __init__(self, refusal: int | None = None) -> None:
        super().__init__(refusal)
        self.refusal = refusal


async def next_turn(request: dict[str, Any]) -> dict[str, Any]:
    url = (os.environ.get("INTERVIEWER_MODEL_URL") or DEFAULT_URL).rstrip("/")
    headers = {"Content-Type": "application/json"}
    if token := os.environ.get("INTERVIEWER_MODEL_TOKEN"):
        headers["Authorization"] = f"Bearer {token}"
    body = json.dumps(request, ensure_ascii=False).encode()
    try:
        async with aiohttp.request("POST", f"{url}/v1/turn", data=body, headers=headers, timeout=TIMEOUT) as response:
            if response.status != 200:
                raise ModelError(response.status if response.status < 500 else None)
            return dict(await response.json())
    except (aiohttp.ClientError, asyncio.TimeoutError) as error:
        raise ModelError from error

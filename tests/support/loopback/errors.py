"""Discord's error replies."""

_KNOWN = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40003: (400, "You are opening direct messages too fast"),
    40060: (400, "Interaction has already been acknowledged."),
    40094: (400, "This interaction has hit the maximum number of follow up messages"),
    50001: (403, "Missing Access"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160005: (403, "Thread is locked"),
    200000: (400, "Message was blocked by automatic moderation"),
}


class ApiError(Exception):
    def __init__(self, code, status=None, text=None, *, headers=None, **fields):
        usual_status, usual_text = _KNOWN.get(code, (400, "Error"))
        super().__init__(text or usual_text)
        self.status = status or usual_status
        self.headers = headers or {}
        self.body = {"code": code, "message": str(self), **fields}


class Violation(ApiError):
    """A request that a correct bot never makes."""

    def __init__(self, reason):
        super().__init__(50035, text=f"Invalid Form Body: {reason}")


def require(condition, reason):
    if not condition:
        raise Violation(reason)


def too_many_requests(retry_after, *, code=0, is_global=False, headers=None):
    headers = {
        **(headers or {}),
        "Retry-After": str(int(retry_after) + 1),
        "X-RateLimit-Scope": "global" if is_global else "user",
    }
    if is_global:
        headers["X-RateLimit-Global"] = "true"
    fields = {"retry_after": retry_after, "global": is_global}
    return ApiError(code, 429, "You are being rate limited.", headers=headers, **fields)

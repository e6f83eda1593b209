"""The pings in a club's channels."""


def pings(club, channel=None):
    return [shown for shown in club.public(channel) if shown.text.startswith("<@")]


def notified(club):
    """For each ping that was ever posted, whom it was allowed to notify."""
    posts = (r for r in club.env.http_requests if r.method == "POST" and "/channels/" in r.path)
    allowed = (post.json.get("allowed_mentions", {}).get("users") for post in posts if post.json)
    return [set(map(int, users)) for users in allowed if users]

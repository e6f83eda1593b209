import msgspec

from data.message_refs import MessageRefs


def test_a_ping_that_an_earlier_release_stored_is_still_known():
    refs = msgspec.json.decode('{"ping_id":5,"ping_ids":[],"litter":[3]}', type=MessageRefs)
    again = msgspec.json.decode(msgspec.json.encode(refs), type=MessageRefs)
    assert (again.ping_ids, again.pending_deletes) == ([5], [3])

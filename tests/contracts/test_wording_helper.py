"""`says` can fail: hundreds of assertions rest on it."""

import pytest

from tests.support.wording import says, words


def test_a_message_is_found_only_with_its_own_arguments_and_language():
    text = f"before\n{words('export-part', number=12, parts=30)}\nafter"
    assert says(text, "export-part") and says(text, "export-part", number=12)
    assert not says(text, "export-part", number=2) and not says(text, "export-part", parts=3)
    assert not says(text, "export-part", "ja") and not says(text, "export-nothing")


def test_a_key_or_an_argument_that_does_not_exist_is_an_error_and_not_an_absence():
    with pytest.raises(KeyError):
        says("", "no-such-message")
    with pytest.raises(AssertionError):
        says("", "export-part", page=1)

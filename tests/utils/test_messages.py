from agri_mm.utils.messages import format_count, format_truncated_list


def test_format_count_pluralizes():
    assert format_count(1, "box") == "1 box"
    assert format_count(1200, "box") == "1,200 boxes"
    assert format_count(0, "image") == "0 images"


def test_format_truncated_list_counts_omitted_items():
    assert format_truncated_list("ab", max_items=2) == "a, b"
    assert format_truncated_list("abcde", max_items=2) == "a, b, and 3 more"

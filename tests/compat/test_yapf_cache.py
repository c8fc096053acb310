import sys

import platformdirs
import pytest
from mmengine import Config


def unload_yapf():
    for name in [name for name in sys.modules if name.startswith("yapf")]:
        del sys.modules[name]


@pytest.mark.parametrize("kept_byte_count", [0, 100])
def test_truncated_grammar_cache_is_rebuilt(tmp_path, monkeypatch, kept_byte_count):
    for module in (platformdirs, sys.modules["agri_mm.compat.yapf_cache"]):
        monkeypatch.setattr(module, "user_cache_dir", lambda *args, **kwargs: str(tmp_path))
    config = Config(dict(epochs=3))
    unload_yapf()
    expected_text = config.pretty_text
    path = next(tmp_path.glob("Grammar*.pickle"))
    path.write_bytes(path.read_bytes()[:kept_byte_count])
    unload_yapf()
    assert config.pretty_text == expected_text == "epochs = 3\n"
    assert path.stat().st_size > 1000

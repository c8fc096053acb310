import pytest

from agri_mm import set_device
from agri_mm.errors import UserError
from agri_mm.inference import backends
from agri_mm.utils.device import DEVICE_VARIABLE

CPU, CUDA, TENSORRT = "CPUExecutionProvider", "CUDAExecutionProvider", "TensorrtExecutionProvider"


@pytest.fixture(autouse=True)
def restore_device(monkeypatch):
    monkeypatch.setenv(DEVICE_VARIABLE, "cpu")


@pytest.mark.parametrize(
    ("device", "expected"),
    [
        ("auto", [(CUDA, None), (CPU, None)]),
        ("cpu", [(CPU, None)]),
        ("cuda:1", [(CUDA, 1), (CPU, None)]),
        ("tensorrt:2", [(TENSORRT, 2), (CUDA, 2), (CPU, None)]),
    ],
)
def test_providers_follow_the_device(device, expected):
    set_device(device)
    providers = backends._choose_onnx_providers([TENSORRT, CUDA, CPU])
    assert [(name, options.get("device_id")) for name, options in providers] == expected


def test_chosen_provider_that_is_unavailable_is_an_error(tmp_path):
    pytest.importorskip("onnxruntime")
    runtime = backends.import_extra("onnxruntime", "export")
    if TENSORRT in runtime.get_available_providers():
        pytest.skip("TensorRT is installed")
    import onnx.parser

    text = '<ir_version: 8, opset_import: ["": 17]> graph (float[1] x) => (float[1] y) {y = Relu(x)}'
    onnx.save(onnx.parser.parse_model(text), tmp_path / "m.onnx")
    set_device("tensorrt")
    with pytest.raises(UserError, match="cannot use its TensorrtExecutionProvider"):
        backends.create_onnx_session(tmp_path / "m.onnx")

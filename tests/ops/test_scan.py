import importlib.util
import math
import multiprocessing
import os
import subprocess
import sys
import types
from functools import partial

import pytest
import torch
from mambapy.pscan import pscan

from agri_mm.deploy.tracing import trace_to_onnx
from agri_mm.inference.backends import create_onnx_session
from agri_mm.ops import scan, scan_backend, selective_scan, threads
from agri_mm.utils.imports import import_extra

HAS_TRITON = importlib.util.find_spec("triton") is not None
# Batch, length, dim, state: size 1, sizes around the chunk length and the lane count, and more than one tile.
SHAPES = [(1, 1, 1, 1), (2, 31, 15, 1), (1, 32, 16, 8), (3, 33, 17, 3), (2, 97, 70, 16), (1, 65, 531, 5)]


def generate_inputs(batch, length, dim, state, device="cpu"):
    torch.manual_seed(0)
    u = torch.randn(batch, length, dim)
    delta = 0.3 * torch.rand(batch, length, dim)
    inputs = u, delta, -4 * torch.rand(dim, state), *torch.randn(2, batch, length, state), torch.randn(dim)
    return [x.clone().to(device).requires_grad_() for x in inputs]


def scan_sequentially(*inputs):
    u, delta, A, B, C, D = (x.double() for x in inputs)
    h = 0
    y = []
    for t in range(u.shape[1]):
        step = delta[:, t, :, None]
        h = (step * A).exp() * h + step * B[:, t, None] * u[:, t, :, None]
        y.append((C[:, t, None] * h).sum(-1) + D * u[:, t])
    return torch.stack(y, 1)


def compute_output_and_gradients(y, inputs):
    dy = torch.randn(y.shape, generator=torch.Generator().manual_seed(1)).to(y)
    return y.detach(), *torch.autograd.grad(y, inputs, dy)


def assert_matches_definition(inputs, backend=None, tolerance=2e-5):
    expected = compute_output_and_gradients(scan_sequentially(*inputs), inputs)
    actual = compute_output_and_gradients(selective_scan(*inputs, backend=backend), inputs)
    with torch.no_grad():
        inference_output = selective_scan(*inputs, backend=backend)
    for result, reference in zip((inference_output, *actual), (expected[0], *expected), strict=True):
        absolute_tolerance = tolerance * max(1, reference.abs().max())
        torch.testing.assert_close(result.double(), reference.double(), rtol=0, atol=absolute_tolerance)


def set_extreme_steps(inputs):
    """Set step sizes from 0 to 1e4, so that decays reach exactly one and exactly zero."""
    with torch.no_grad():
        inputs[1][:, ::3] = 0
        inputs[1][:, 4::7] = 1e4
        inputs[2][::2] *= 30
    return inputs


@pytest.fixture
def three_threads():
    original_count = torch.get_num_threads()
    torch.set_num_threads(3)
    yield
    torch.set_num_threads(original_count)


@pytest.mark.parametrize("backend", ["numba", "torch"])
def test_worked_example(backend):
    u = torch.tensor([4.0, 2.0, 0.0]).view(1, 3, 1)
    ones = torch.ones(1, 3, 1)
    y = selective_scan(u, ones, torch.tensor([[-math.log(2)]]), ones, 10 * ones, backend=backend)
    assert y.flatten().tolist() == pytest.approx([40, 40, 20])


@pytest.mark.parametrize("backend", ["numba", "torch"])
@pytest.mark.parametrize("shape", SHAPES)
def test_values_and_gradients(shape, backend, three_threads):
    assert_matches_definition(generate_inputs(*shape), backend)


@pytest.mark.parametrize("backend", ["numba", "torch"])
def test_extreme_steps(backend):
    assert_matches_definition(set_extreme_steps(generate_inputs(2, 40, 18, 4)), backend)


def test_slow_decay_over_long_sequence_matches_mambapy():
    u, delta, A, B, C, _ = generate_inputs(1, 4096, 16, 2)
    delta = delta / 300
    h = pscan((delta[..., None] * A).double().exp(), ((delta * u)[..., None] * B[:, :, None]).double())
    expected = (h * C[:, :, None]).sum(-1).float()
    torch.testing.assert_close(selective_scan(u, delta, A, B, C), expected, rtol=1e-4, atol=1e-5)


def test_exponential_over_the_range_of_float32():
    exponents = torch.cat([torch.linspace(-87, 88, 4001), torch.tensor([-1e30, -200, 200, math.nan])])
    u = torch.zeros(1, 2, len(exponents))
    ones = torch.ones(1, 2, 1)
    u[:, 0] = 1
    y = selective_scan(u, torch.ones_like(u), exponents[:, None], ones, ones)
    torch.testing.assert_close(y[0, 1, :-2], exponents[:-2].exp(), rtol=1e-5, atol=0)
    assert not y[0, 1, -2:].isfinite().any()


def test_strided_inputs_and_gradients():
    u, delta, A, B, C, D = inputs = generate_inputs(2, 40, 32, 4)
    strided = u.mT.contiguous().mT, delta[:1].expand_as(delta), A.T.contiguous().T, *torch.cat([B, C], -1).chunk(2, -1)
    # The gradient of a sum has strides of zero.
    actual = torch.autograd.grad(selective_scan(*strided, D).mul_(1).sum(), inputs, retain_graph=True)
    torch.testing.assert_close(
        actual, torch.autograd.grad(scan_sequentially(*strided, D).sum(), inputs), rtol=1e-4, atol=1e-4
    )


def test_zero_gradient_without_storage():
    inputs = generate_inputs(1, 5, 16, 2)
    assert not any(x.any() for x in torch.autograd.grad(selective_scan(*inputs).sgn().sum(), inputs))


@pytest.mark.parametrize(
    ("dtype", "tolerance"), [(torch.float16, 2e-3), (torch.bfloat16, 2e-2), (torch.float64, 1e-12)]
)
def test_other_dtypes(dtype, tolerance):
    inputs = [x.detach().to(dtype).requires_grad_() for x in generate_inputs(2, 70, 9, 4)]
    assert selective_scan(*inputs).dtype == dtype
    assert_matches_definition(inputs, tolerance=tolerance)


@pytest.mark.parametrize("backend", ["numba", "torch"])
def test_autocast_keeps_float32(backend):
    with torch.autocast("cpu", torch.bfloat16):
        assert_matches_definition(generate_inputs(2, 70, 9, 4), backend)


@pytest.mark.parametrize("shape", [(0, 5, 3, 2), (2, 0, 3, 2), (2, 5, 0, 2), (2, 5, 3, 0)])
def test_empty_axes(shape):
    u, *_, D = inputs = generate_inputs(*shape)
    y = selective_scan(*inputs)
    y.sum().backward()
    assert torch.equal(y, D * u)


@pytest.mark.parametrize("input_index", range(6))
def test_mismatched_shape_is_rejected(input_index):
    inputs = generate_inputs(2, 5, 3, 2)
    inputs[input_index] = inputs[input_index][..., 1:]
    with pytest.raises(ValueError, match=r"\(batch, length, dim\).*but got \(2, 5"):
        selective_scan(*inputs)


def test_mismatched_device_and_backend_are_rejected():
    u, *others = generate_inputs(2, 5, 3, 2)
    with pytest.raises(ValueError, match="on one device"):
        selective_scan(u.to("meta"), *others)
    with pytest.raises(ValueError, match="backend='numba' is not available on meta"):
        selective_scan(*generate_inputs(2, 5, 3, 2, "meta"), backend="numba")
    assert selective_scan(*generate_inputs(2, 5, 3, 2, "meta")).shape == u.shape


def test_backward_saves_one_state_per_chunk():
    inputs = generate_inputs(1, 640, 32, 16)
    saved_sizes = []
    with torch.autograd.graph.saved_tensors_hooks(lambda x: saved_sizes.append(x.numel()) or x, lambda x: x):
        selective_scan(*inputs)
    assert sum(saved_sizes) - sum(x.numel() for x in inputs) == 640 // 32 * 32 * 16


def test_thread_pool_is_bit_identical_to_openmp(three_threads, monkeypatch):
    inputs = generate_inputs(2, 97, 70, 16)
    expected = compute_output_and_gradients(selective_scan(*inputs), inputs)
    monkeypatch.setattr(threads, "_gomp_parallel", None)
    assert all(map(torch.equal, compute_output_and_gradients(selective_scan(*inputs), inputs), expected))


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_forked_workers_can_scan(three_threads):
    inputs = [x.detach() for x in generate_inputs(2, 97, 32, 16)]
    expected = selective_scan(*inputs)
    loader = torch.utils.data.DataLoader(
        range(2),
        collate_fn=lambda _: selective_scan(*inputs),
        num_workers=1,
        multiprocessing_context="fork",
        timeout=60,
    )
    assert [torch.equal(y, expected) for y in loader] == [True, True]

    # Unlike a data worker, this child still requests three threads.
    child = multiprocessing.get_context("fork").Process(target=selective_scan, args=inputs, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_second_process_loads_cached_kernels():
    assert_matches_definition(generate_inputs(1, 1, 1, 1))
    script = """
from agri_mm.ops import threads
from agri_mm.ops.scan import cpu
for kernel in cpu._forward_kernel, cpu._backward_kernel:
    print(threads._compile_kernel(kernel).cache_hits)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["1", "1"]


class ScanModule(torch.nn.Module):
    def forward(self, *inputs):
        return {"y": selective_scan(*inputs)}


# Each recorder returns a function that runs the recorded graph, and the graph's node count.
def record_onnx(inputs, directory):
    if not all(map(importlib.util.find_spec, ["onnx", "onnxruntime"])):
        pytest.skip("needs onnx and onnxruntime")
    onnx = import_extra("onnx", "export")
    path = directory / "scan.onnx"

    def to_arrays(tensors):
        return {f"input{index}": x.numpy() for index, x in enumerate(tensors)}

    def run_graph(*tensors):
        return {"y": torch.from_numpy(create_onnx_session(path).run(None, to_arrays(tensors))[0])}

    trace_to_onnx(ScanModule(), to_arrays(inputs), path)
    return run_graph, len(onnx.load(path).graph.node)


def record_export(inputs, directory, strict):
    program = torch.export.export(ScanModule(), inputs, strict=strict)
    return program.module(), len(program.graph.nodes)


def record_compile(inputs, directory):
    graphs = []
    compiled = torch.compile(
        ScanModule(), fullgraph=True, backend=lambda module, _: graphs.append(module.graph) or module
    )
    compiled(*inputs)
    (graph,) = graphs
    return compiled, len(graph.nodes)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "record",
    [record_onnx, partial(record_export, strict=False), partial(record_export, strict=True), record_compile],
    ids=["onnx", "export", "strict_export", "compile"],
)
def test_recorded_graph_is_small_and_correct_for_other_inputs(record, tmp_path):
    inputs = tuple(x.detach() for x in generate_inputs(1, 301, 3, 2))
    run_graph, node_count = record(inputs, tmp_path)
    halved = [x / 2 for x in inputs]
    torch.testing.assert_close(run_graph(*halved)["y"], scan_sequentially(*halved).float())
    assert node_count < 301


@pytest.mark.skipif(not HAS_TRITON, reason="needs triton")
def test_triton_kernels_in_the_interpreter():
    subprocess.run([sys.executable, __file__], env=os.environ | {"TRITON_INTERPRET": "1"}, check=True)


@pytest.mark.skipif(not HAS_TRITON, reason="needs triton")
@pytest.mark.parametrize("kernel_name", ["_forward_kernel", "_backward_kernel"])
def test_triton_kernels_compile_for_a_gpu(kernel_name):
    import triton
    from triton.backends.compiler import GPUTarget

    from agri_mm.ops.scan import cuda

    kernel = getattr(cuda, kernel_name)
    constants = dict(CHUNK_LENGTH=32, BLOCK_CHANNELS=4, BLOCK_STATES=16, SAVE_STATES=True)
    argument_types = dict.fromkeys(constants, "constexpr") | dict.fromkeys(["length", "dim", "state"], "i32")
    signature = {name: argument_types.get(name, "*fp32") for name in kernel.arg_names}
    used_constants = {name: value for name, value in constants.items() if name in signature}
    source = triton.compiler.ASTSource(kernel, signature, used_constants)
    assert triton.compile(source, target=GPUTarget("cuda", 80, 32)).asm["cubin"]


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
@pytest.mark.parametrize("backend", ["triton", "mamba_ssm"])
@pytest.mark.parametrize("shape", SHAPES)
def test_gpu_values_and_gradients(shape, backend):
    pytest.importorskip(backend)
    assert_matches_definition(generate_inputs(*shape, "cuda"), backend, tolerance=1e-4)


@pytest.fixture
def mock_mamba_ssm(monkeypatch, request):
    def selective_scan_fn(u, delta, A, B, C, D):
        assert (u.shape, B.shape) == ((2, 5, 7), (2, 3, 7))
        return scan_sequentially(u.mT, delta.mT, A, B.mT, C.mT, D).mT

    name = "mamba_ssm.ops.selective_scan_interface"
    monkeypatch.setitem(sys.modules, name, types.SimpleNamespace(selective_scan_fn=selective_scan_fn))
    monkeypatch.setattr(scan, "find_spec", lambda name: True)
    for clear_cache in scan._select_cuda_backend.cache_clear, scan._import_backend.cache_clear:
        clear_cache()
        request.addfinalizer(clear_cache)
    request.addfinalizer(lambda: sys.modules.pop("agri_mm.ops.scan.mamba", None))


def test_mamba_ssm_is_preferred_and_receives_length_last(mock_mamba_ssm, monkeypatch):
    monkeypatch.setitem(sys.modules, "selective_scan_cuda", types.ModuleType("selective_scan_cuda"))
    assert [scan_backend(device) for device in ("cuda:0", "cpu", "mps")] == ["mamba_ssm", "numba", "torch"]
    assert_matches_definition(generate_inputs(2, 7, 5, 3), "mamba_ssm")


def test_triton_is_preferred_to_mamba_ssm_without_its_kernel(mock_mamba_ssm, monkeypatch):
    monkeypatch.setitem(sys.modules, "selective_scan_cuda", None)
    monkeypatch.setitem(sys.modules, "agri_mm.ops.scan.cuda", types.ModuleType("cuda"))
    monkeypatch.setenv("CC", "cc")
    with pytest.warns(UserWarning, match="skips mamba_ssm.*selective_scan_cuda"):
        assert scan_backend("cuda") == "triton"


# Triton reads TRITON_INTERPRET on import, so these cases run in a subprocess.
if __name__ == "__main__":
    for case in (
        generate_inputs(1, 1, 1, 1),
        generate_inputs(2, 67, 3, 3),
        generate_inputs(1, 33, 5, 9),
        set_extreme_steps(generate_inputs(1, 40, 2, 2)),
    ):
        assert_matches_definition(case, "triton")

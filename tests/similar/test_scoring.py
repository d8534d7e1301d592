import pytest

from tests.similar.reports import SHARD, features, trace, unrelated
from tracetriage.similar.index import Index

OTHER_PLACE = ("export_graph", "walk_nodes", "emit")
NO_ITEM = "IndexError: list index out of range"


@pytest.fixture(scope="module")
def strangers():
    return [features(unrelated(seed), "It fails") for seed in range(200)]


@pytest.fixture
def reason(strangers):
    def reason(past, new, past_title="", title="", size=200):
        index = Index()
        for number in range(size):
            index.put(number + 2, strangers[number % 200])
        index.put(1, features(past, past_title))
        found = {match.number: match.reason for match in index.matches(features(new, title))}
        return found.get(1, "similar_text")

    return reason


def crash(*functions):
    frames = (
        f"#{n}  0x00007f{n}a in {name} () from /lib/libw.so" for n, name in enumerate(functions)
    )
    return "\n".join(["Program received signal SIGSEGV, Segmentation fault.", *frames])


def test_the_same_trace_from_another_machine_and_script_is_the_same_failure(reason):
    theirs = trace(home="/opt/bo", script="serve.py")
    assert reason(trace(), theirs) == "same_error_same_function"


def test_a_telling_message_needs_no_common_stack(reason):
    assert reason(trace(), trace(functions=OTHER_PLACE)) == "same_error"


def test_an_original_may_only_quote_the_message(reason):
    quoted = f"Loading fails with: {SHARD.partition(': ')[2]}"
    assert reason(quoted, trace()) == "same_error"


@pytest.mark.parametrize("error", [NO_ITEM, "AssertionError", "NotImplementedError"])
def test_a_generic_message_in_another_place_is_another_failure(reason, error):
    past = "Exporting a graph with loops to the mobile format.\n" + trace(error, OTHER_PLACE)
    new = "Resuming training from yesterday's checkpoint.\n" + trace(error)
    assert reason(past, new, "Mobile export", "Cannot resume") == "similar_text"


def test_another_name_in_a_short_message_is_another_failure(reason):
    past = "Decomposing a matrix.\n" + trace("LookupError: no gradient for: Svd")
    new = "Broadcasting a row.\n" + trace("LookupError: no gradient for: BroadcastTo")
    assert reason(past, new) == "similar_text"


def test_another_unbound_name_is_another_failure_though_titles_quote_both(reason):
    past, new = (
        f"UnboundLocalError: local variable '{name}' referenced before assignment"
        for name in ("stride", "anchors")
    )
    assert reason(trace(past, OTHER_PLACE), trace(new), past, new) == "similar_text"
    assert reason(trace(new), trace(new), new, new) == "same_error_same_function"


@pytest.mark.parametrize(
    ("template", "names"),
    [
        ("RuntimeError: failed initializing StreamExecutor for CUDA device ordinal 0: failed call to cuDevicePrimaryCtxRetain: {}", ("CUDA_ERROR_LAUNCH_FAILED", "CUDA_ERROR_INVALID_DEVICE")),
        ("RuntimeError: Quantization not yet supported for op: {}", ("UNPACK", "RESIZE_BILINEAR")),
        ("RuntimeError: the extension did not build, since its compiler said: {}: No such file or directory", ("nccl.h", "cub/scan.cuh")),
        ("ValueError: Unknown layer: {}. Please ensure this object is passed to the custom_objects argument", ("Warp", "Patches")),
    ],
)  # fmt: skip
def test_a_long_message_about_another_name_is_another_failure(reason, template, names):
    past, new = (trace(template.format(name)) for name in names)
    assert reason(past, new) == "similar_text"
    assert reason(new, new) == "same_error_same_function"


def test_stock_words_with_no_stack_are_no_match_though_both_titles_quote_them(reason):
    error = "TypeError: 'NoneType' object is not callable"
    assert reason(f"```\n{error}\n```", trace(error), error, error) == "similar_text"
    assert reason(trace(error), trace(error), error, error) == "same_error_same_function"


def test_a_check_with_no_stack_needs_titles_that_agree(reason):
    check = "F0102 10:00:00.000000 77 shape.cc:45] Check failed: dims are consistent with the strides that the allocator chose for this buffer"
    title = "Pooling aborts on empty windows"
    assert reason(check, check, "Cholesky gradient crashes", title) == "similar_text"
    assert reason(check, check, title, title) == "same_error"


def test_the_advice_that_follows_every_cuda_error_makes_no_two_alike(reason):
    advice = (
        "\nCUDA kernel errors might be asynchronously reported at some other API call, so the "
        "stacktrace below might be incorrect.\nFor debugging consider passing CUDA_LAUNCH_BLOCKING=1."
    )
    full, stray = (
        trace(f"RuntimeError: CUDA error: {error}{advice}")
        for error in ("out of memory", "an illegal memory access was encountered")
    )
    assert reason(full, stray) == "similar_text"
    assert reason(stray.replace(advice, ""), stray) == "same_error_same_function"


def test_a_generic_message_in_another_place_is_not_saved_by_a_like_title(reason):
    title = "Checkpoint dashboard breaks"
    assert reason(trace(NO_ITEM, OTHER_PLACE), trace(NO_ITEM), title, title) == "similar_text"


def test_a_line_in_the_log_of_another_failure_is_no_match(reason):
    log = f"Retrying after an error: {SHARD.partition(': ')[2]}\n"
    other = trace("PermissionError: the cache folder belongs to another user", OTHER_PLACE)
    assert reason(log + other, trace()) == "similar_text"


def test_a_crash_is_known_by_its_stack_alone(reason):
    resize = crash("w::resize_pool", "w::grow_arena", "w::allocate_block")
    assert reason(resize, resize) == "same_stack"
    assert reason(resize, crash("w::parse_header", "w::open_file", "w::load")) == "similar_text"


def test_two_tests_are_not_alike_for_failing_the_same_comparison(reason):
    error = "AssertionError: Not equal to tolerance, mismatched elements and largest difference"
    past = "Convolution on ARM.\n" + trace(error, ("test_conv", "assert_allclose"))
    new = "Pooling is flaky.\n" + trace(error, ("test_pool", "assert_allclose"))
    assert reason(past, new) == "similar_text"


def test_a_wrapper_makes_no_two_issues_alike(reason):
    wrapper = trace(
        "subprocess.CalledProcessError: Command 'make' returned non-zero exit status 2."
    )
    assert reason(wrapper, wrapper, "Build fails", "Build fails") == "similar_text"


def test_another_error_code_is_another_message():
    def said(code):
        return features(trace(f"OSError: [Errno {code}] refused")).terms

    assert said(13) != said(28)


def test_a_title_finds_the_identifier_that_it_spells_out(strangers):
    index = Index()
    for number, each in enumerate([features("Calling SparseToDense hangs."), *strangers], 1):
        index.put(number, each)
    assert index.matches(features(trace(), "sparse tensors made dense"))[0].number == 1


def test_a_failure_that_every_issue_has_is_still_the_same_failure():
    index, same = Index(), features(trace())
    for number in range(1, 200):
        index.put(number, same)
    assert index.matches(features(trace(home="/opt/bo")))[0].reason == "same_error_same_function"


@pytest.mark.parametrize("size", [0, 200, 5000])
def test_the_verdict_does_not_depend_on_the_size_of_the_repository(reason, size):
    assert reason(trace(), trace(home="/opt/bo"), size=size) == "same_error_same_function"
    assert reason(trace(), trace(NO_ITEM, OTHER_PLACE), size=size) == "similar_text"

from tracetriage.attachments.layout import Piece, lay_out

CELL, PITCH = 9, 20


def on_screen(text, width):
    """The boxes that OCR finds in a terminal so many columns wide."""
    rows = [
        line[at : at + width]
        for line in text.split("\n")
        for at in range(0, max(len(line), 1), width)
    ]
    return [
        Piece(
            row.strip(),
            CELL * (len(row) - len(row.lstrip())),
            PITCH * n,
            CELL * len(row.rstrip()),
            PITCH * n + 18,
        )
        for n, row in enumerate(rows)
        if row.strip()
    ]


def test_pieces_side_by_side_make_one_line():
    pieces = [
        Piece("main", 200, 9, 260, 29),
        Piece("Aborted", 0, 28, 70, 48),
        Piece("#0", 0, 11, 20, 29),
    ]
    assert lay_out(pieces) == "#0 main\nAborted"


def test_lines_that_the_window_wrapped_are_whole_again():
    text = (
        "loading the weights from /data/checkpoints/2024/run-b/epoch-0041/model.safetensors\n"
        "RuntimeError: the weights are of another size than those that the model was built for\n"
        "\n"
        "Aborted"
    )
    for width in range(41, 70):
        assert lay_out(on_screen(text, width)) == text, width


def test_the_longest_line_is_not_taken_for_a_wrapped_one():
    text = "worker 1 could not open the shard that it was given\n" * 2 + "ValueError: no rows"
    assert lay_out(on_screen(text, 200)) == text


def test_frames_of_equal_length_keep_their_code_below_them():
    text = (
        'File "/env/net/layers/dense.py", line 916, in cuda\nreturn self.apply(move)\n'
        'File "/env/net/devices/gpu.py", line 305, in start\nraise AssertionError(why)'
    )
    assert lay_out(on_screen(text, 200)) == text


def test_accents_and_letters_that_the_engine_imagines_go():
    pieces = on_screen("RuntimeErrōr~at Ox7f3alc6dad86 in café", 200)
    assert lay_out(pieces) == "RuntimeError at 0x7f3a1c6dad86 in café"


def test_an_image_with_no_text_gives_none():
    assert lay_out([]) == ""

import random
import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tracetriage.extract import extract
from tracetriage.redact import had_live_key, redact


def made_up(length, alphabet=string.ascii_letters + string.digits):
    """Built at run time, so that no scanner takes this file for a leak."""
    return "".join(random.Random(length).choices(alphabet, k=length))


HEX = made_up(40, "0123456789abcdef")
LIVE = [
    ("git clone https://{}@github.com/a/b", "ghp_" + made_up(36)),
    ("login(token='{}')", "hf_" + made_up(34, string.ascii_letters)),
    ("\x1b[32m{}\x1b[0m", "sk-proj-" + made_up(60)),
    ("first\\n{} second", "github_pat_" + made_up(70)),
    ("id {} here", "AKIA" + "Q3EG7UN2ZK5W4TB6"),
    ("vllm serve m --api-key {} --port 80", made_up(32)),
    ("['--api-key', '{}']", made_up(32)),
    ("--hf-token={}", made_up(30)),
    ("WANDB_API_KEY={}\nHOME=/root", HEX),
    ("AWS_SECRET_ACCESS_KEY: {}", made_up(19) + "/" + made_up(20)),
    ("os.environ['OPENAI_API_KEY'] = \"{}\"", made_up(40)),
    ('{{\\"password\\": \\"{}\\"}}', made_up(20)),
    ("Namespace(api_key=['{}'], port=1)", made_up(24)),
    ("Authorization: Bearer {}", made_up(40)),
    ("postgres://ada:{}@db:5432/app", made_up(20)),
    (
        "-----BEGIN RSA PRIVATE KEY-----\n{}\n-----END RSA PRIVATE KEY-----",
        made_up(64) + "\n" + made_up(63) + "\nQw==",
    ),
]


@pytest.mark.parametrize(("template", "secret"), LIVE)
def test_a_live_looking_key_is_removed_and_can_be_told_from_what_is_left(template, secret):
    redacted = redact(template.format(secret))
    assert redacted == template.format("REDACTED_CREDENTIAL")
    assert had_live_key(redacted)


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("--api-key {}", "token-abc123"),
        ("DB_PASSWORD={}", "hunter"),
        ("redis://:{}@cache:6379", "p@ssw0rd"),
        ('password: "{}"', "open sesame"),
        ("http://localhost:8888/?token={}", HEX),
        ("GPG_KEY={}", HEX),
        ('"X-Xsrftoken": "{}"', HEX),
        ("https://bucket/x?X-Amz-Signature={}&y=1", HEX),
        ("https://images/x.png?jwt={}", f"eyJ{made_up(20)}.eyJ{made_up(50)}.{made_up(30)}"),
    ],
)
def test_a_sample_or_short_lived_secret_is_removed_without_alarm(template, secret):
    redacted = redact(template.format(secret))
    assert redacted == template.format("REDACTED")
    assert not had_live_key(redacted)


@pytest.mark.parametrize(
    "text",
    [
        "client = Client(api_key=args.api_key, password=password, token=get_token())",
        "eos_token='<|endoftext|>', pad_token=\"[PAD]\", max_tokens=4096, unk_token='unknown'",
        "KeyError: 'token'",
        "SyntaxError: Unexpected token: 'else'",
        "Invalid password: must be longer",
        "api_key=None, HF_TOKEN=$HF_TOKEN --api-key EMPTY --token <yours>",
        "--tokenizer meta-llama/Llama-3.1-8B --max-num-batched-tokens 8192",
        "cache_key=3f9a01c2d4e577b0c1d2e3f4",
        "from_pretrained(use_auth_token=True)",
        "hf_hub_download and convert_hf_to_gguf.py",
        "task-specific-fine-tuning-with-8-gpus-and-a-long-name",
        "https://example.com/home/index/ and http://localhost:8000/v1 by a@b.c",
        "git+ssh://git@github.com/a/b.git@main",
        'File "/home/train.py", line 1',
        "spark://CoarseGrainedScheduler@10.0.0.1:4776",
        "/home/runner/work/a.py",
        "the bearer instrument",
        "%sudo ALL=(ALL) NOPASSWD:ALL",
    ],
)
def test_what_only_resembles_a_secret_stays(text):
    assert redact(text) == text


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/home/ada/x.py", "/home/xxx/x.py"),
        ("file:///data/home/ada.l/x.py", "file:///data/home/xxxxx/x.py"),
        ("HOME=/Users/ada\n", "HOME=/Users/xxx\n"),
        (r"C:\Users\ada\x.py", r"C:\Users\xxx\x.py"),
        (r"c:\\users\\ada\\x.py", r"c:\\users\\xxx\\x.py"),
        (r"C:\Users\Ada Lovelace\x.py", r"C:\Users\xxx xxxxxxxx\x.py"),
        (r"C:\Users\小明\x.py", r"C:\Users\某某\x.py"),
        ("İİ\ud800 /home/ada/x", "İİ\ud800 /home/xxx/x"),
    ],
)
def test_a_home_folder_loses_its_name_but_not_what_could_cause_a_failure(path, expected):
    assert redact(path) == expected


@pytest.mark.parametrize("before", range(2**18 - 20, 2**18 + 2, 3))
def test_a_key_is_found_anywhere_in_a_long_log(before):
    padding = "错" * before
    assert redact(f"{padding} password='{HEX}'") == f"{padding} password='REDACTED_CREDENTIAL'"


def test_a_redacted_trace_parses_as_it_did():
    trace = f"""Traceback (most recent call last):
  File "/home/ada/run.py", line 3, in main
    connect(api_key="{made_up(30)}")
ValueError: bad key for https://ada:{made_up(20)}@host/v1"""
    (failure,) = extract(redact(trace)).failures
    assert [(f.file, f.line, f.function) for f in failure.frames] == [
        ("/home/xxx/run.py", 3, "main")
    ]
    assert failure.message == "bad key for https://ada:REDACTED_CREDENTIAL@host/v1"


def test_a_trace_that_a_terminal_wrapped_can_still_be_joined():
    folder = "/home/lovelace/miniconda3/envs/engine/lib/python3.11/site-packages/analytical"
    lines = [
        "Traceback (most recent call last):",
        f'  File "{folder}/mill.py", line 31, in turn_the_crank',
        f'  File "{folder}/store.py", line 7, in carry_the_digit',
        "OverflowError: the column is full",
    ]
    wrapped = "\n".join(line[at : at + 80] for line in lines for at in range(0, len(line), 80))
    (failure,) = extract(redact(wrapped)).failures
    masked = folder.replace("lovelace", "xxxxxxxx")
    assert [frame.file for frame in failure.frames] == [f"{masked}/mill.py", f"{masked}/store.py"]


PIECES = [
    *(template.format(secret) for template, secret in LIVE),
    *["/home/", "ada", "token", "_KEY", "PASSWORD", "--api-key", "://", "Bearer ", HEX],
    *"=: \n'\"@/\\",
]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_redacting_twice_changes_nothing_more(text):
    assert redact(redact(text)) == redact(text)

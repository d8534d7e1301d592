import pytest

from tracetriage.attachments import Hosts, find_urls

UUID = "0b5c7f0e-1111-4222-8333-abcdefabcdef"
LOG = "https://github.com/user-attachments/files/17/train.log"


@pytest.mark.parametrize("form", ["[log]({})", "![]({})", '<img src="{}" />', "see {}.", "<{}>"])
@pytest.mark.parametrize(
    "url",
    [
        LOG,
        f"https://github.com/user-attachments/assets/{UUID}",
        "https://github.com/acme/net/files/99/logs%20v2.zip",
        f"https://github.com/acme/net/assets/123/{UUID}",
        f"https://user-images.githubusercontent.com/123/456-{UUID}.png",
    ],
)
def test_every_form_of_attachment_is_found(url, form):
    assert find_urls(form.format(url), Hosts()) == (url,)


def test_an_attachment_is_listed_once():
    assert find_urls(f"[{LOG}]({LOG})", Hosts()) == (LOG,)


def test_template_comments_and_kinds_that_hold_no_trace_are_left_out():
    markdown = f"<!-- like\n{LOG} --> https://github.com/user-attachments/files/1/paper.pdf"
    assert find_urls(markdown, Hosts()) == ()


@pytest.mark.parametrize(
    "url",
    [
        "http://github.com/user-attachments/files/17/train.log",
        "https://github.com.example.invalid/user-attachments/files/17/train.log",
        "https://github.com@example.invalid/user-attachments/files/17/train.log",
        "https://github.com:8443/user-attachments/files/17/train.log",
        "https://github.com/acme/net/blob/main/train.log",
        "https://github.com/../../files/17/train.log",
        "https://objects.githubusercontent.com.example.invalid/a",
        "https://other-bucket.s3.amazonaws.com/a",
    ],
)
def test_lookalikes_are_neither_found_nor_allowed(url):
    assert find_urls(url, Hosts()) == ()
    assert not Hosts().allows(url)


def test_storage_hosts_are_reached_by_redirect_only():
    signed = "https://objects.githubusercontent.com/a/b?X-Amz-Signature=1"
    assert Hosts().allows(signed)
    assert find_urls(signed, Hosts()) == ()


def test_enterprise_server_uses_its_own_hosts_alone():
    hosts = Hosts("https://git.example.invalid/")
    own = (
        f"https://git.example.invalid/storage/user/4/files/{UUID}",
        f"https://media.git.example.invalid/user/4/files/{UUID}",
    )
    assert find_urls(" ".join([LOG, *own]), hosts) == own
    assert not hosts.allows(LOG)
    assert not hosts.allows("https://git.example.invalid/storage/%2e%2e/api/v3/user")

"""What becomes of each kind of mail, with no server."""

import pytest

from processor.mail.html_text import html_to_text
from processor.post import answers, collecting, intake
from tests.support.git import git
from tests.support.post import AT_SEA, MAIL, TAKAGI, Table, block, readers, steer
from tests.support.replies import FLETCHER, UMPIRE, nested, outlook, plain, quoted

STRANGER = "stranger@example.net"


def orders(course, **options):
    return plain(block(body=steer(course)), **options)


def kept(table):
    return [file.read_bytes() for file in table.folder.glob(".post/received/*.eml")]


def test_orders_are_stored_and_read_back_to_their_writer(table):
    raw = orders("045", Message_ID="<one@example.org>")
    (receipt,) = table.answers_to(raw)
    assert table.course == 45
    assert (receipt.to, receipt.subject) == (FLETCHER, "Two Fleets: orders for turn 1 accepted")
    assert "045" in receipt.text
    assert "kestrel-ten" not in receipt.text
    on_a_phone = html_to_text(receipt.html).splitlines()
    assert " ".join(on_a_phone) == receipt.words.replace("* ", "")
    assert all(line.endswith((".", ":", "turn 1")) for line in on_a_phone)
    assert max(map(len, on_a_phone)) > 72
    assert receipt.parsed["Auto-Submitted"] == "auto-replied"
    assert receipt.parsed["In-Reply-To"] == "<one@example.org>"
    assert kept(table) == [raw]
    assert not list(table.folder.glob("inbox/*.eml"))
    assert git(table.folder, "status", "--porcelain") == ""


def test_every_error_comes_with_its_line_and_the_last_valid_set_stands(table):
    bad = block(body="forces:\n  TF 17: {corse: 90}\n  TF 99: {speed: 5}")
    _, refusal = table.answers_to(orders("045"), plain(bad))
    assert table.course == 45
    assert refusal.subject == "Two Fleets: orders refused"
    assert "Your earlier orders for turn 1 stand" in refusal.words
    assert "line 6:" in refusal.text
    assert "line 7:" in refusal.text
    assert "|     TF 99: {speed: 5}" in refusal.text

    assert html_to_text(refusal.html).endswith(refusal.block.strip())
    mended = quoted(refusal.text).replace("corse", "course").replace(">   TF 99: {speed: 5}\n", "")
    table.answers_to(plain(mended))
    assert table.course == 90


def test_a_mend_of_indentation_alone_is_new_but_the_unmended_quote_is_not(table):
    flat = block(body="forces:\nTF 17: {course: 90}")
    _, refusal = table.answers_to(orders("045"), plain(flat))
    table.answers_to(
        plain(quoted(refusal.text), files=[("o.txt", block(body=steer(20)).encode(), "text/plain")])
    )
    assert table.course == 20
    table.answers_to(plain(quoted(refusal.text).replace("> TF 17", ">   TF 17")))
    assert table.course == 90


def test_our_block_with_its_comments_mangled_is_still_not_new(table):
    mangled = quoted(table.welcome.block).replace("carry on", "*carry on* <http://example.org>")
    assert "*carry on*" in mangled
    table.answers_to(orders("045"), plain(mangled))
    assert table.course == 45


def test_the_last_to_arrive_stands_whatever_its_date(table):
    table.answers_to(orders(10, Date="1 Jan 2099 00:00 +0000"), orders(20, Date="1 Jan 2001 00:00"))
    assert table.course == 20


def test_saved_mails_go_by_when_the_server_received_them(table):
    def received(hour, course):
        return orders(course, Received=f"by mx.example.org; 4 May 2026 {hour}:00 +0000")

    table.answers_to(received(15, 10), received(14, 20))
    (late,) = table.answers_to(received(13, 30))
    assert table.course == 10
    assert late.subject.endswith("your later orders for turn 1 stand")


def test_our_block_unedited_means_carry_on_and_never_replaces_orders(table):
    def thanks():
        return plain(f"Thanks\n{quoted(table.welcome.text)}")

    (first,) = table.answers_to(thanks())
    assert "carry on" in first.words
    assert table.stored() is not None
    _, *later = table.answers_to(
        orders("045"),
        thanks(),
        outlook("No change", table.welcome.text),
        plain(table.welcome.block),
    )
    assert table.course == 45
    assert len(later) == 3
    assert all("orders for turn 1 stand" in mail.words and "045" in mail.text for mail in later)


def test_a_quote_of_his_own_earlier_mail_does_not_bring_it_back(table):
    first = block(body=steer(10))
    table.answers_to(plain(first), orders(20), plain(f"Forgot to say hello\n{quoted(first)}"))
    assert table.course == 20
    table.answers_to(plain(first))
    assert table.course == 10


def test_our_block_edited_in_place_is_taken_each_time(table):
    def edited(course):
        return plain(quoted(table.welcome.text).replace("> #end", quoted(f"{steer(course)}\n#end")))

    table.answers_to(edited(10), edited(20), edited(10))
    assert table.course == 10


@pytest.mark.parametrize("mark", [quoted, str])
def test_an_order_left_behind_its_hash_is_refused_and_not_dropped(table, mark):
    slip = table.welcome.block.replace("#  TF 17: {course: 000", "#  TF 17: {course: 090")
    line = 1 + next(at for at, text in enumerate(slip.split("\n")) if "TF 17: {course: 090" in text)
    first, _, second = table.answers_to(plain(mark(slip)), orders(45), plain(mark(f"{slip}\nHi")))
    assert table.course == 45
    assert f"line {line}: You changed this line, but it begins with #" in first.words
    assert "REFUSED" in second.words

    half = mark(slip.replace("#  TF 17: {course", "  TF 17: {course"))
    (refusal,) = table.answers_to(plain(half))
    assert f"line {line - 1}: This heading begins with #" in refusal.words
    table.answers_to(plain(half.replace("#forces", "forces")))
    assert table.course == 90


def test_beside_real_orders_such_a_line_is_only_pointed_out(table):
    (receipt,) = table.answers_to(plain(block(body=f"{steer(45)}\n#notes: Hold\n# Plan: run")))
    assert (table.course, receipt.words.count("begins with #")) == (45, 1)


def test_orders_written_into_an_old_report_are_refused_as_late(table):
    table.run("advance")
    late = table.welcome.text.replace("\n#end", f"\n{steer(90)}\n#end")
    _, refusal, thanks = table.answers_to(
        plain(block(body=steer(45), turn=2)), plain(quoted(late)), plain(quoted(table.welcome.text))
    )
    assert "for turn 1, but the current turn is 2" in refusal.words
    assert (table.course, thanks.subject) == (45, "Two Fleets: no change for turn 2")


def test_a_blank_set_that_withdraws_orders_says_so(table):
    _, receipt = table.answers_to(orders(10), plain(block(body="final: true")))
    assert table.course is None
    assert "is withdrawn" in receipt.words


def test_the_turn_does_not_run_at_once_on_a_final_set_that_only_withdraws(table):
    table.order("Takagi", "final: true")
    table.save(orders(10), plain(block(body="final: true")))
    assert "not counted as final" in table.night()[1].words
    assert (table.turn, table.stored().final) == (0, False)
    table.order("Fletcher", "final: true")
    assert "withdrawn" not in table.night()[0].words
    assert table.turn == 1
    table.run("verify")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (block(body=steer(90), password="guess"), "The password is wrong"),
        (block(body=steer(90), password=""), "The password is missing"),
        (block(body=steer(90), password="heron-two"), "The password is wrong"),
        (block("Takagi"), "only as Fletcher"),
        (block(body=steer(90), turn=0), "turn 1"),
        (block(body=steer(90)).replace("#end", ""), "no #end line"),
    ],
)
def test_refusals_go_to_the_registered_address_alone(table, text, cause):
    _, refusal = table.answers_to(orders("045"), plain(text, Reply_To=STRANGER, Cc=STRANGER))
    assert (table.course, table.stored("Takagi")) == (45, None)
    assert refusal.to == FLETCHER
    assert cause in refusal.words
    assert STRANGER.encode() not in refusal.raw


def test_without_the_password_the_game_says_nothing(table):
    tries = [
        block(body=f"forces:\n  {name}: {{speed: 5}}", password="x") for name in ("TF 17", "X")
    ]
    one, other = table.answers_to(*map(plain, tries))
    assert one.text == other.text


def test_a_real_and_an_invented_player_get_the_same_answer(table):
    one, other = table.answers_to(*(plain(block(n, password="x")) for n in ("Takagi", "Takagj")))
    assert one.text == other.text


def test_a_stranger_is_not_answered_but_is_shown_to_the_umpire(table):
    raw = orders(90, sender=STRANGER, subject="\x1b[2JMy orders")
    assert table.answers_to(raw) == []
    assert (table.course, kept(table)) == (None, [raw])
    assert STRANGER in table.said
    assert "\x1b" not in table.said
    table.run("send")
    (alert,) = table.sent()
    assert (alert.to, STRANGER in alert.words) == (UMPIRE, True)

    table.run("player", "Fletcher", "--email", STRANGER)
    table.answers_to(raw)
    assert table.course == 90


def test_machines_and_our_own_address_are_never_answered_or_obeyed(table):
    mails = [
        orders(90, Auto_Submitted="auto-replied"),
        orders(90, List_Id="<naval.example.org>"),
        orders(90, sender=UMPIRE),
        plain(f"Final-Recipient: rfc822; {TAKAGI}\n{block()}", "MAILER-DAEMON@example.org"),
    ]
    assert table.answers_to(*mails) == []
    assert table.stored() is None
    assert "bounce: mail to Takagi was not delivered" in table.said
    (alert,) = table.night()
    assert "mail to Takagi was not delivered" in alert.words


def test_broken_mails_are_set_aside_and_the_good_one_is_read(table):
    broken = [nested(1200, block()), b"From: a@\r\n\r\nHello", b"", b"\x89PNG\r\n\x1a\n\0\0"]
    told, receipt = table.answers_to(*broken, orders("045"))
    assert table.course == 45
    assert ("too many parts" in told.words, "accepted" in receipt.words) == (True, True)
    assert table.said.count("set aside") == 4
    assert set(broken) < set(kept(table))


def test_a_mail_that_upsets_the_reader_blocks_nothing(table, monkeypatch):
    read = intake.read_mail
    monkeypatch.setattr(intake, "read_mail", lambda *a: 1 / 0 if b"010" in a[2] else read(*a))
    table.answers_to(orders("010"), orders("020"))
    assert table.course == 20
    assert "set aside" in table.said


def test_a_mail_over_the_limit_is_kept_whole_and_answered(table, monkeypatch):
    monkeypatch.setattr(collecting, "LARGEST_MAIL_BYTES", 200_000)
    raw = orders(90, files=[("photo.jpg", bytes(200_000), "image/jpeg")])
    (refusal,) = table.answers_to(raw)
    assert "larger than 25 MB" in refusal.words
    assert (table.course, kept(table)) == (None, [raw])


def test_the_same_mail_twice_gets_one_receipt(table):
    raw = orders(10)
    assert len(table.answers_to(raw, raw, orders(20))) == 2
    assert table.answers_to(raw, b"Delivered-To: umpire@example.org\r\n" + raw) == []
    assert table.course == 20


def test_a_mail_without_orders_is_answered_and_shown(table):
    (answer,) = table.answers_to(plain("Is it my turn?", subject="A question"))
    assert "No orders were found" in answer.words
    assert '"A question"' in table.said


def test_the_last_report_again_goes_to_the_registered_address(table):
    (again,) = table.answers_to(plain(f"resend\n{quoted(table.welcome.text)}", Reply_To=STRANGER))
    assert (again.to, again.files, again.block) == (
        FLETCHER,
        table.welcome.files,
        table.welcome.block,
    )
    assert again.parsed["Message-ID"] != table.welcome.parsed["Message-ID"]
    assert table.stored() is None


def test_asking_again_does_not_release_a_report_that_has_not_been_sent(table):
    table.run("advance")
    (again,) = table.answers_to(plain("resend"))
    assert (again.files, "#orders" in again.text) == (table.welcome.files, False)


def test_answers_are_capped_but_forgeries_cannot_use_up_receipts(table, clock, monkeypatch):
    monkeypatch.setattr(answers, "MOST_TO_ONE_A_DAY", 2)
    forged = [plain(block(password=f"guess-{n}")) for n in range(4)]
    _, last, *receipts = table.answers_to(*forged, orders(10), orders(20), orders(30))
    assert "last such answer" in last.words
    assert (len(receipts), table.course) == (2, 30)
    assert "Too many mails from Fletcher" in table.said
    clock.turn(hours=25)
    assert len(table.answers_to(orders(40))) == 1


def test_answers_are_capped_overall(table, monkeypatch):
    monkeypatch.setattr(answers, "MOST_TO_ALL_A_DAY", 1)
    assert readers(table.answers_to(plain("Hello"), plain("Hello", TAKAGI))) == [FLETCHER]


@pytest.mark.usefixtures("sketched")
def test_one_person_can_play_two_commanders(tmp_path):
    table = Table(tmp_path / "game", (AT_SEA + MAIL).replace(TAKAGI, FLETCHER.upper()))
    table.answers_to(plain(block("Takagi")), plain(block("Fletcher", password="heron-two")))
    assert (table.stored("Takagi").turn, table.stored("Fletcher")) == (1, None)


def test_a_broken_template_loses_no_mail(table):
    (template := table.folder / "templates/mail/answer.txt.j2").parent.mkdir(parents=True)
    template.write_text("{{ nonsense }}", "utf-8")
    table.save(orders(10))
    assert "answer.txt.j2, line 1" in table.run("fetch", code=1)
    template.unlink()
    assert (len(table.answers_to()), table.course) == (1, 10)


def test_a_damaged_ledger_is_explained(table):
    (table.folder / ".post/ledger.sqlite").write_bytes(b"Not a database. " * 100)
    assert "Move it away" in table.run("fetch", code=1)

"""`chargen serve`, run for real."""

import re
import sqlite3
import stat
from contextlib import closing

from tests.chargen_site.installation import PASSWORD, Visitor, wait_until


def query(file, sql):
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def test_a_first_start_sets_up_a_site_that_a_restart_leaves_as_it_was(install):
    site = install()
    key, collected = site.data_dir / "secret_key", site.data_dir / "static" / "staticfiles.json"
    with site.serve() as server:
        owner = Visitor(server)
        assert owner.submit(server.owner_path, username="Ada", password1=PASSWORD).status == 302
        before = key.read_text(), collected.stat().st_mtime_ns
    assert server.process.returncode == 0
    assert stat.S_IMODE(key.stat().st_mode) == 0o600
    assert query(site.data_dir / "chargen.sqlite3", "PRAGMA journal_mode") == [("wal",)]

    with site.serve() as owner.server:
        assert owner.get("/site/").status == 200
        assert "/welcome/" not in owner.server.output
    assert (key.read_text(), collected.stat().st_mtime_ns) == before
    assert not list(site.data_dir.glob("before-upgrade-*"))


def test_a_served_site_compresses_caches_and_logs_no_secret(install):
    with install().serve() as server:
        visitor = Visitor(server)
        gzip = {"Accept-Encoding": "gzip"}
        assert visitor.get("/sign-in/", **gzip).headers["Content-Encoding"] == "gzip"
        stylesheet = re.search(r'/static/[^"]+\.[0-9a-f]{12}\.css', visitor.get("/sign-in/").text)
        headers = visitor.get(stylesheet[0], **gzip).headers
        assert headers["Content-Encoding"] == "gzip"
        assert "immutable" in headers["Cache-Control"]

        assert "URLconf" not in visitor.get(server.owner_path + "oops").text
        wait_until(lambda: "Not Found: /welcome/.../oops" in server.output)


def test_a_port_in_use_is_refused_and_is_free_again_once_the_server_is_killed(install):
    site = install()
    with site.serve() as server:
        second = site.attempt("serve", "--port", server.port)
        assert second.returncode == 1
        assert f"Can't listen on 127.0.0.1, port {server.port}" in second.stderr

        server.process.kill()
        wait_until(lambda: not server.answers(), seconds=10)


def test_sqlite_is_copied_before_an_upgrade_and_the_copy_can_be_restored(install):
    site = install()
    site.run("migrate")
    site.run("createsuperuser", "--username", "Ada", "--no-input")
    site.run("migrate", "sessions", "zero")
    with site.serve() as server:
        [copy] = site.data_dir.glob("before-upgrade-*.sqlite3")
        assert str(copy) in server.output
    sessions = "SELECT name FROM sqlite_master WHERE name = 'django_session'"
    assert not query(copy, sessions)
    assert query(site.data_dir / "chargen.sqlite3", sessions)

    fresh = install()
    fresh.run("restore", copy)
    assert fresh.run("resetlink").startswith("Ada: ")


def test_a_database_from_a_newer_release_is_left_alone(install):
    site = install()
    site.run("migrate")
    query(
        site.data_dir / "chargen.sqlite3",
        "INSERT INTO django_migrations VALUES (999, 'players', '9999_future', '2999-01-01')",
    )
    with site.start() as server:
        assert server.process.wait(60) == 1
    assert "newer Chargen" in server.output


def test_the_demo_signs_in_as_it_says_and_touches_no_real_data(install, tmp_path):
    real_database, scratch = tmp_path / "real.sqlite3", tmp_path / "scratch"
    scratch.mkdir()
    site = install(DATABASE_URL=f"sqlite:///{real_database}", TMPDIR=str(scratch))
    with site.serve("--demo") as server:
        accounts = re.findall(r"user name: (.+?) +password: (.+)", server.output)
        assert len(accounts) >= 2
        for name, password in accounts:
            visitor = Visitor(server)
            visitor.submit("/sign-in/", login=name, password=password)
            assert visitor.get("/").status == 200
        assert list(scratch.glob("chargen-demo-*"))
    assert not list(scratch.glob("chargen-demo-*"))
    assert not real_database.exists()
    assert not site.data_dir.exists()

"""Each length of Dig has its own table, which lists the pieces that a game took."""

from tests.support.visit import Visit


def test_each_length_of_dig_has_its_own_table_and_ten_keeps_the_old_one():
    page, tables = Visit("?mode=dig"), {}
    for rows in page.scene.chooser.options:
        page.scene.choose(rows)
        game = page.scene.kind.new_game(page.preferences.now.handling)
        assert (game.garbage_left, game.board.height) == (int(rows), 10)
        tables[rows] = page.scene.kind.table
    assert tables["10"] == "dig" and len(set(tables.values())) == 4
    assert Visit("?mode=dig&rows=18").scene.kind.table == tables["18"]


def test_a_dig_is_listed_with_the_pieces_that_it_took():
    page = Visit("?mode=dig&rows=40")
    page.start()
    page.top_out()
    tables = page.tables()
    tables.choose(tables.table, "latest")
    page.wait(100)
    assert tables.chosen.name == "Dig · 40 rows"
    row = tables.rows[0]
    assert (row.result, row.note) == ("Not won", f"after 0:00.000, {page.game.pieces} pieces")

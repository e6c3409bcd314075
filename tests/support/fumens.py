"""Write fumens, and ask the tetris-fumen package what it makes of them."""

import json
import subprocess

from tetris import Board, Rules, fumen, placements

# Takes lists of pages to encode, or fumens. Gives each fumen, and what the package reads in it.
ORACLE = """
const { decoder, encoder, Field } = require("tetris-fumen");
const jobs = JSON.parse(require("fs").readFileSync(0, "utf8"));
const withField = (p) => ({ ...p, field: p.rows ? Field.create(p.rows, p.below) : undefined });
console.log(JSON.stringify(jobs.map((job) => {
  const text = typeof job === "string" ? job : encoder.encode(job.map(withField));
  return [text, decoder.decode(text).map((p) => [
    p.field.str({ reduced: false, garbage: true, separator: "" }),
    p.operation ? [p.operation.type, p.mino().positions().map((c) => [c.x, c.y]).sort()] : null,
    p.comment, p.flags.lock, p.flags.rise, p.flags.mirror,
  ])];
})));
"""


def ask_oracle(node_modules, jobs):
    command, folder = ["node", "-e", ORACLE], node_modules.parent
    return json.loads(subprocess.check_output(command, input=json.dumps(jobs).encode(), cwd=folder))


def pages_of(names, comment=""):
    board, pages = Board.parse("#########."), []
    for name in names:
        placement = placements(board, name, Rules.preset("marathon"))[0]
        pages.append(fumen.Page(board, placement.piece, comment))
        board = placement.board
    return fumen.write(pages)


QUIZ = pages_of("OIT", "#Q=[](T)OIL;Well done")

"""Check a page with axe, against WCAG 2.2 AA and axe's own best practices."""

AXE = """async () => {
  await Promise.allSettled(
    (document.querySelector(".card")?.getAnimations() ?? []).map((a) => a.finished));
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const options = { runOnly: tags, iframes: false, preload: false, resultTypes: ["violations"] };
  // What is behind a dialog is inert, which axe does not always see.
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const { violations } = await axe.run(front, options);
  return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html.slice(0, 90)}`));
}"""


def violations(view, node_modules):
    if not view.evaluate("'axe' in window"):
        view.evaluate((node_modules / "axe-core" / "axe.min.js").read_text())
    return view.evaluate(AXE)


def check_access(view, node_modules):
    assert violations(view, node_modules) == []

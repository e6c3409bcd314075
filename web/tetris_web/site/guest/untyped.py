"""Take the types out of a module. Nothing in a page reads them, and they cost bytes and time."""

import ast


class Untyped(ast.NodeTransformer):
    """`visit` gives the tree back with no annotations, and none of the imports that serve them."""

    def visit_If(self, node: ast.If) -> ast.AST | None:
        only_for_types = getattr(node.test, "id", "") == "TYPE_CHECKING" and not node.orelse
        return ast.Pass() if only_for_types else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """One with no value stays, since a function's makes the name its own."""
        return (
            ast.copy_location(ast.Assign([node.target], node.value), node) if node.value else node
        )

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """A dataclass or a named tuple still needs the names of its fields, in their order."""
        fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
        node.body = [each for each in node.body if each not in fields or _has_default(each)]
        if fields:
            names = [ast.Constant(getattr(each.target, "id", "")) for each in fields]
            kinds = [_kind(each.annotation) for each in fields]
            node.body.append(_assign("__annotations__", ast.Dict([*names], kinds)))
        if node.decorator_list:  # a dataclass with no docstring takes its time to write one
            node.body.append(_assign("__doc__", ast.Constant(node.name)))
        return self.generic_visit(node)


def _has_default(field: ast.stmt) -> bool:
    return isinstance(field, ast.AnnAssign) and field.value is not None


def _kind(annotation: ast.expr) -> ast.expr:
    match annotation:
        case ast.Subscript(value=ast.Name(id="ClassVar" | "InitVar") as kind):
            return kind  # which changes what the field is
    return ast.Constant(None)


def _assign(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name, ast.Store())], value)

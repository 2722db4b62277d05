"""Writes a Rust file that uses every public item of a checkout that no earlier file does.

    python3 .ci/released/list_api.py CHECKOUT >.ci/released/src/v0_1_1.rs

Run it once for each release. It reads rustdoc's JSON as Rust 1.95 writes it.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Json = Any
# Generics, their conditions and a type, with a trait that it has.
Ability = tuple[tuple[str, str, str], str]

FEATURES = ["", "std", "serde", "pgn", "packed", "solver"]
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}


def only(tagged: Json) -> tuple[str, Json]:
    """The tag and contents of a serialized enum."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))


def angled(parts: Iterable[str]) -> str:
    text = ", ".join(sorted(parts, key=lambda part: not part.startswith("'")))
    return f"<{text}>" if text else ""


class Crate:
    """The public items of one build, and the Rust that names them."""

    def __init__(self, checkout: Path, feature: str) -> None:
        command = ["cargo", "rustdoc", "-q", "--lib", "--no-default-features", "-F", feature]
        command += ["--target-dir=target", "-Zunstable-options", "--output-format=json"]
        env = os.environ | {"RUSTC_BOOTSTRAP": "1"}
        subprocess.run(command, cwd=checkout, env=env, check=True)
        self.doc = json.loads((checkout / "target/doc/plansza.json").read_text())
        self.exports = sorted(self.walk("plansza", self.doc["root"]))
        self.names = {id_: path for path, id_ in self.exports}

    def item(self, id_: int) -> tuple[str, str, Json]:
        item = self.doc["index"][str(id_)]
        return (item["name"], *only(item["inner"]))

    def walk(self, path: str, module: int) -> Iterator[tuple[str, int]]:
        for id_ in self.item(module)[2]["items"]:
            name, kind, inner = self.item(id_)
            if kind == "use" and inner["is_glob"]:
                yield from self.walk(path, inner["id"])
                continue
            if kind == "use":
                name, id_ = inner["name"], inner["id"]
            yield f"{path}::{name}", id_
            if self.item(id_)[1] == "module":
                yield from self.walk(f"{path}::{name}", id_)

    def path(self, path: Json, bindings: Iterable[str] = ()) -> str:
        name = self.names.get(path["id"])
        if name is None:
            crate, module, *_, last = self.doc["paths"][str(path["id"])]["path"]
            crate = {"core": "std", "alloc": "std", "serde_core": "serde"}.get(crate, crate)
            name = f"{crate}::{module}::{last}"
        form, args = only(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if form == "parenthesized":
            return f"{name}({', '.join(map(self.type, args['inputs']))}){self.output(args)}"
        given = [only(arg) for arg in args["args"]]
        parts = [self.type(arg) if kind == "type" else arg for kind, arg in given]
        for constraint in args["constraints"]:
            kind, value = only(constraint["binding"])
            if kind == "equality":
                parts.append(f"{constraint['name']} = {self.type(value['type'])}")
            else:
                parts.append(f"{constraint['name']}: {self.bounds(value)}")
        return name + angled([*parts, *bindings])

    def type(self, tagged: Json) -> str:
        match only(tagged):
            case "generic" | "primitive", name:
                return str(name)
            case "resolved_path", path:
                return self.path(path)
            case "tuple", parts:
                return f"({''.join(self.type(part) + ',' for part in parts)})"
            case "slice", element:
                return f"[{self.type(element)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", dyn:
                traits = [self.path(bound["trait"]) for bound in dyn["traits"]]
                return f"(dyn {' + '.join(filter(None, [*traits, dyn['lifetime']]))})"
            case "borrowed_ref", ref:
                mutable = "mut " * ref["is_mutable"]
                return "&{} {}{}".format(ref["lifetime"] or "'_", mutable, self.type(ref["type"]))
            case "qualified_path", path:
                owner = self.type(path["self_type"])
                if not path["trait"] or not path["trait"]["path"]:
                    return f"{owner}::{path['name']}"
                return f"<{owner} as {self.path(path['trait'])}>::{path['name']}"
        raise NotImplementedError(tagged)

    def output(self, signature: Json) -> str:
        return f" -> {self.type(signature['output'])}" if signature["output"] else ""

    def bounds(self, bounds: Json) -> str:
        def bound(kind: str, inner: Json) -> str:
            if kind == "trait_bound":
                return ("?" if inner["modifier"] == "maybe" else "") + self.path(inner["trait"])
            return f"use<{', '.join(only(n)[1] for n in inner)}>" if kind == "use" else str(inner)

        return " + ".join(bound(*only(each)) for each in bounds)

    def generics(self, *scopes: Json, extra: Iterable[str] = ()) -> tuple[str, str]:
        """The parameters of nested scopes, and their `where` clause."""
        params, conditions = list(extra), []
        for scope in scopes:
            for param in scope["params"]:
                kind, inner = only(param["kind"])
                if kind == "lifetime":
                    params.append(param["name"])
                elif not inner["is_synthetic"]:
                    params.append(f"{param['name']}: {self.bounds(inner['bounds'])}".rstrip(": "))
            for predicate in scope["where_predicates"]:
                inner = predicate["bound_predicate"]
                conditions.append(f"{self.type(inner['type'])}: {self.bounds(inner['bounds'])}")
        return angled(params), f" where {', '.join(conditions)}" if conditions else ""

    def call(self, callee: str, function: Json, *outer: Json, extra: Iterable[str] = ()) -> str:
        """A function with the same signature that calls this one."""
        inputs = [self.type(type_) for _, type_ in function["sig"]["inputs"]]
        output, extra = self.output(function["sig"]), list(extra)
        is_method = any(name == "self" for name, _ in function["sig"]["inputs"])
        if is_method and "'_" in inputs[0] and "'_" in output:
            inputs[0], output = inputs[0].replace("'_", "'this"), output.replace("'_", "'this")
            extra.append("'this")
        params, where = self.generics(*outer, function["generics"], extra=extra)
        names = "abcdefgh"[: len(inputs)]
        declared = ", ".join(f"{name}: {type_}" for name, type_ in zip(names, inputs, strict=True))
        head = "const " * function["header"]["is_const"] + f"fn f{params}({declared}){output}"
        return f"{head}{where} {{ {callee}({', '.join(names)}) }}"

    def impl_uses(self, impl: Json, declared: Json) -> Iterator[str | Ability]:
        trait = impl["trait"]
        if impl["blanket_impl"] or impl["is_negative"]:
            return
        owner = self.type(impl["for"])
        extra = ["'owner"] * ("'_" in owner)
        owner = owner.replace("'_", "'owner")
        members = [self.item(id_) for id_ in impl["items"]]
        scope = impl["generics"]
        if trait is None:
            for name, kind, inner in members:
                if kind == "function":
                    line = self.call(f"<Self>::{name}", inner, scope, extra=extra)
                else:
                    params, where = self.generics(scope, extra=extra)
                    value = self.type(inner["type"]).replace("'_", "'static")
                    line = f"const fn f{params}() -> {value}{where} {{ <Self>::{name} }}"
                yield re.sub(r"\bSelf\b", owner, line)
        elif trait["path"].split("::")[-1] not in UNSTABLE_TRAITS:
            types = [f"{n} = {self.type(i['type'])}" for n, k, i in members if k == "assoc_type"]
            bound = self.path(trait, types)
            extra += ["'other"] * ("'_" in bound)
            if impl["is_synthetic"]:
                scope = scope | {"params": declared["params"]}
            params, where = self.generics(scope, extra=extra)
            bound = re.sub(r"\bSelf\b", owner, bound.replace("'_", "'other"))
            yield (params, re.sub(r"\bSelf\b", owner, where), owner), bound

    def fields(self, ids: Iterable[int]) -> tuple[str, str]:
        """The names of fields, and their types."""
        fields = [self.item(id_) for id_ in ids]
        return (
            "".join(f"{name}: _{name}, " for name, _, _ in fields),
            "".join(f"_{name}: {self.type(type_)}, " for name, _, type_ in fields),
        )

    def data_uses(self, id_: int, kind: str, inner: Json) -> Iterator[str]:
        """Builds each variant or struct that a user can build, and matches each closed enum."""
        path, (params, where) = self.names[id_], self.generics(inner["generics"])
        full = path + angled(param["name"] for param in inner["generics"]["params"])

        def is_open(id_: int) -> bool:
            return "non_exhaustive" in self.doc["index"][str(id_)]["attrs"]

        shapes = {f"{path}::{self.item(v)[0]}": v for v in inner.get("variants", [])}
        for name, shape in (shapes if kind == "enum" else {path: id_}).items():
            form, body = only(self.item(shape)[2]["kind"])
            ids = body["fields"] if isinstance(body, dict) else body or []
            is_private = None in ids or isinstance(body, dict) and body["has_stripped_fields"]
            names, types = self.fields(field for field in ids if field is not None)
            if not is_private and not is_open(shape):
                yield f"fn f{params}({types}) -> {full}{where} {{ {name} {{ {names}}} }}"
            elif names or kind == "enum":
                head = f"fn f{params}(x: {full}){where}"
                read = f"(|{types}| ())({''.join(re.findall(r'(?<=: )_[^ ]+', names))})"
                yield f"{head} {{ if let {name} {{ {names}.. }} = x {{ {read} }} }}"
        if kind == "enum" and not is_open(id_):
            arms = " | ".join(f"{name} {{ .. }}" for name in shapes)
            yield f"fn f{params}(x: {full}){where} {{ match x {{ {arms} => () }} }}"

    def trait_uses(self, path: str, trait: Json) -> Iterator[str]:
        """Calls a trait's methods, and implements it with as few and as many as there are."""
        members = [self.item(id_) for id_ in trait["items"]]
        this = f"This: {path} + ?Sized"
        for name, kind, inner in members:
            if kind == "function":
                line = self.call(f"<This as {path}>::{name}", inner, extra=[this])
            else:
                bounds = self.bounds(inner["bounds"])
                line = f"fn f<{this}>(x: Self::{name}) -> impl {bounds} {{ x }}"
            yield re.sub(r"\bSelf\b", "This", line)

        above = [only(bound)[1]["trait"]["id"] for bound in trait["bounds"]]
        if any(str(id_) in self.doc["index"] and id_ not in self.names for id_ in above):
            return  # It is sealed.
        types = [name for name, kind, _ in members if kind == "assoc_type"]
        chess = [f"{name} = <plansza::Chess as {path}>::{name}" for name in types]
        for outsider in ["Least", "Most"]:
            items = [f"type {binding};" for binding in chess]
            for name, kind, inner in members:
                if kind == "function" and (outsider == "Most" or not inner["has_body"]):
                    params, where = self.generics(inner["generics"])
                    inputs = [f"{n}: {self.type(t)}" for n, t in inner["sig"]["inputs"]]
                    head = f"fn {name}{params}({', '.join(inputs)}){self.output(inner['sig'])}"
                    items.append(f"{head}{where} {{ loop {{}} }}")
            yield "\n    ".join([f"impl {path} for {outsider} {{", *items]) + "\n}"
        if trait["is_dyn_compatible"] and not trait["bounds"]:
            yield f"fn f(_: &dyn {path}{angled(chess)}) {{}}"

    def uses(self) -> Iterator[str | Ability]:
        for path, id_ in self.exports:
            yield f"use {path};"
            _, kind, inner = self.item(id_)
            if path != self.names[id_] or kind == "module":
                continue
            if kind == "function":
                yield self.call(path, inner)
            elif kind == "constant":
                yield f"const C: {self.type(inner['type'])} = {path};"
            elif kind == "trait":
                yield from self.trait_uses(path, inner)
            elif kind in ("struct", "enum"):
                yield from self.data_uses(id_, kind, inner)
                for impl in inner["impls"]:
                    yield from self.impl_uses(self.item(impl)[2], inner["generics"])
            else:
                raise NotImplementedError(f"{kind} {path}")


def lines(uses: Iterable[str | Ability]) -> Iterator[str]:
    abilities: dict[tuple[str, str, str], list[str]] = {}
    for use in uses:
        if isinstance(use, str):
            yield use
        else:
            abilities.setdefault(use[0], []).append(use[1])
    for (params, where, owner), traits in abilities.items():
        yield f"fn f{params}(x: {owner}) -> impl {' + '.join(traits)}{where} {{ x }}"


def main(checkout: Path) -> None:
    print("//! Written by `list_api.py`. Never edit it: each line is a promise to users.\n")
    print("struct Least;\nstruct Most;")
    earlier = (Path(__file__).parent / "src").glob("v*.rs")
    promised = {line for file in earlier for line in file.read_text().splitlines()}
    # A feature may take an automatic trait away, so only those that always hold are promised.
    lasting = set(Crate(checkout, ",".join(FEATURES[1:])).uses())
    # An item is listed under the first feature that brings it.
    for feature in FEATURES:
        new = [use for use in Crate(checkout, feature).uses() if use in lasting]
        lasting -= set(new)
        print(f'\n#[cfg(feature = "{feature}")]' if feature else "")
        print("const _: () = {")
        for line in lines(dict.fromkeys(new)):
            promise = "const _: () = { " + line.replace("&'_ ", "&") + " };"
            if promise not in promised:
                print(promise)
        print("};")


if __name__ == "__main__":
    main(Path(sys.argv[1]))

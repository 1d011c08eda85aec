"""Expands the macros that a file and its own headers define."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from opweave_gen.cpp_import.tokens import (
    Token,
    Tokens,
    UnreadableError,
    closer,
    spelling,
    split,
    tokenize,
)

MAX_EXPANDED_TOKENS = 200_000


class Macros:
    """`bodies` holds the text after each macro's name."""

    def __init__(self, bodies: Mapping[str, str]) -> None:
        self._bodies = bodies
        self._budget = MAX_EXPANDED_TOKENS

    def expand(
        self, tokens: Tokens, active: frozenset[str] = frozenset()
    ) -> Iterator[Token]:
        """What a macro gives stands at the place of its use."""
        index = 0
        while index < len(tokens):
            use, index = tokens[index], index + 1
            text = self._bodies.get(use.text)
            has_parameters = text is not None and text.startswith("(")
            is_called = spelling(tokens[index : index + 1]) == "("
            if text is None or use.text in active or (has_parameters and not is_called):
                yield use
                continue
            body = [token._replace(offset=use.offset) for token in tokenize(text)]
            if has_parameters:
                start, end = closer(body, 0) or 0, closer(tokens, index) or index
                arguments = _bound(body[1:start], tokens[index + 1 : end])
                body = self._substituted(body[start + 1 :], arguments, active)
                index = end + 1
            self._budget -= len(body) + 1
            if self._budget < 0:
                raise UnreadableError(
                    f"macros expand past the limit of {MAX_EXPANDED_TOKENS:,} tokens"
                )
            yield from self.expand(body, active | {use.text})

    def _substituted(
        self, body: Tokens, arguments: Mapping[str, Tokens], active: frozenset[str]
    ) -> list[Token]:
        result: list[Token] = []
        marks = 0
        for index, token in enumerate(body):
            if token.text == "#":
                marks += 1
                continue
            given = list(arguments.get(token.text, [token]))
            if marks == 1:
                given = [token._replace(text=f'"{spelling(given)}"')]
            elif marks and given and result and result[-1].text != ",":
                given[0] = token._replace(text=result.pop().text + given[0].text)
            elif (
                token.text in arguments
                and spelling(body[index + 1 : index + 3]) != "##"
            ):
                given = list(self.expand(given, active))
            result += given
            marks = 0
        return result


def _bound(parameters: Tokens, arguments: Tokens) -> dict[str, Tokens]:
    bound: dict[str, Tokens] = {}
    for name in map(spelling, split(parameters)):
        if name == "...":
            bound["__VA_ARGS__"] = arguments
        else:
            bound[name] = next(iter(split(arguments)), [])
            arguments = arguments[len(bound[name]) + 1 :]
    return bound

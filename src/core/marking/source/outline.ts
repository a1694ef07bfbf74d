// Reads a file through its language's shared queries, in fixtures/queries. Their captures are:
//
// @subprogram @selection @iteration  A construct. The same pattern captures its @body, and as @header a subprogram's
//                                    name or a `do` loop's condition.
// @needs-no-comment                  A construct that `comments` passes over.
// @parameter @not-a-parameter        A parameter, and the exceptions, such as `self`.
// @name @not-a-call @quoted          Any identifier; one that only declares or imports; a string in a table, which can
//                                    be a call but is not listed by `names`.
// @comment @docstring                A comment; one that describes only what it opens.
// @prefix                            What may stand between a comment and its construct, such as a decorator.
// @for @like-for, and so on          A use of a construct; something near it, which is left to the teacher.
// @boilerplate                       No use of a construct, such as `if __name__ == "__main__"`.
// @call @method @import @variable    A name that is called; called on an object; imported; the pupil's own.
// @overloaded @member                A name that may be hers or the library's; one that a bare call never reaches.
import { type Node, Query, type QueryMatch } from 'web-tree-sitter';
import { CONSTRUCT_KINDS, type ConstructKind, type NamedConstruct } from '../../exercise/source-rule.js';
import type { Grammar } from '../../syntax/grammars.js';
import { matchesIn, type ParsedFile } from '../../syntax/parse.js';

/** A subprogram, a selection or an iteration. */
export interface Construct {
  readonly kind: ConstructKind;
  readonly node: Node;
  /** A subprogram's name, or a condition that may stand on a line of its own. */
  readonly header: Node | undefined;
  readonly body: Node;
}

/** The captures that mark single nodes. */
type CaptureRole =
  | 'name'
  | 'quoted'
  | 'not-a-call'
  | 'parameter'
  | 'not-a-parameter'
  | 'comment'
  | 'docstring'
  | 'prefix'
  | 'needs-no-comment'
  | NamedConstruct
  | `like-${NamedConstruct}`
  | 'boilerplate'
  | 'call'
  | 'method'
  | 'import'
  | 'member'
  | 'overloaded'
  | 'dict'
  | 'set'
  | 'tuple'
  | 'variable';

/** What a file is made of, in terms that all the languages share. Lists are in the file's order. */
export interface Outline {
  readonly file: ParsedFile;
  readonly constructs: readonly Construct[];
  nodes(role: CaptureRole): Node[];
  has(role: CaptureRole, node: Node): boolean;
}

const queries = new Map<Grammar, Query>();
const outlines = new WeakMap<ParsedFile, Outline>();

export function outlineOf(file: ParsedFile): Outline {
  const outline = outlines.get(file) ?? collect(file, matchesIn(file, sharedQuery(file.grammar)));
  outlines.set(file, outline);
  return outline;
}

export function sharedQuery(grammar: Grammar): Query {
  const query = queries.get(grammar) ?? new Query(grammar.language, grammar.queryText);
  queries.set(grammar, query);
  return query;
}

function collect(file: ParsedFile, matches: readonly QueryMatch[]): Outline {
  const captured = new Map<string, Map<number, Node>>();
  for (const { name, node } of matches.flatMap(({ captures }) => captures)) {
    captured.set(name, (captured.get(name) ?? new Map<number, Node>()).set(node.id, node));
  }
  return {
    file,
    constructs: matches.flatMap(constructsOf).sort((a, b) => a.node.startIndex - b.node.startIndex),
    nodes: (role) => [...(captured.get(role)?.values() ?? [])].sort((a, b) => a.startIndex - b.startIndex),
    has: (role, node) => captured.get(role)?.has(node.id) ?? false,
  };
}

function constructsOf({ captures }: QueryMatch): Construct[] {
  const captured = (wanted: string): Node | undefined => captures.find(({ name }) => name === wanted)?.node;
  const body = captured('body');
  if (body === undefined) return [];
  return CONSTRUCT_KINDS.flatMap((kind) => {
    const node = captured(kind);
    return node === undefined ? [] : [{ kind, node, header: captured('header'), body }];
  });
}

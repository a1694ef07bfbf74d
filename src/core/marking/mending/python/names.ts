// Finds the names that a Python program uses and never defines. It reads the source and not a traceback, so it finds one
// in a branch that no test reaches, or under a bare `except`, and it can give away nothing of a hidden test.
import type { Node } from 'web-tree-sitter';
import type { Grammar } from '../../../syntax/grammars.js';
import type { WorkBudget } from '../../../syntax/limits.js';
import { parse } from '../../../syntax/parse.js';
import { groupsOf } from '../../../text/group-by.js';
import { meantBy, meantByUnread, type UnknownName } from '../spelling.js';
import {
  COMMON_ERRORS,
  COMMON_FUNCTIONS,
  CONSTANTS,
  isPythonsOwn,
  KNOWN_MODULES,
  LONE_WORDS,
  METHODS,
} from './vocabulary.js';

interface PythonIdentifier {
  readonly name: string;
  readonly index: number;
  /** `defines` is for a function, a class or an import, and `sets` for a variable. */
  readonly role: 'reads' | 'sets' | 'defines' | 'label';
  readonly isMember: boolean;
  readonly isCalled: boolean;
  readonly standsAlone: boolean;
  /** For the target of a plain assignment, the index from which its value can be read: its end, or its loop's start. */
  readonly readableFrom: number | undefined;
  /** For the target of an assignment, the names that its value computes with: `a` in `x = a + f(b)`. */
  readonly operands: readonly string[];
  /** The ids of the functions that hold it, from the innermost. */
  readonly scopes: readonly number[];
}

const PATTERN = /^(pattern_list|(tuple|list|list_splat|dictionary_splat)_pattern|typed_parameter)$/;
const BINDER = /^(parameters|lambda_parameters|as_pattern_target|type_parameter)$/;

function isField(node: Node, field: string): boolean {
  return node.parent?.childForFieldName(field)?.id === node.id;
}

function ancestorsOf({ parent }: Node): Node[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function sourcesOf(node: Node): Node[] {
  if (node.parent?.type !== 'assignment' || !isField(node, 'left')) return [];
  const read = node.parent.childForFieldName('right')?.descendantsOfType(node.type) ?? [];
  return read.filter((each) => !isField(each, 'attribute') && !isField(each, 'name'));
}

function roleOf(node: Node, ancestors: readonly Node[]): PythonIdentifier['role'] {
  const [parent] = ancestors;
  if (parent === undefined) return 'reads';
  if (ancestors.some(({ type }) => /^(future_)?import_/.test(type))) return 'defines';
  if (ancestors.some(({ type }) => /^(case_pattern|type_alias_statement)$/.test(type))) return 'sets';
  if (PATTERN.test(parent.type) || BINDER.test(parent.type)) return 'sets';
  if (isField(node, 'name'))
    return parent.type === 'keyword_argument' ? 'label' : parent.type.endsWith('_definition') ? 'defines' : 'sets';
  if (!isField(node, 'left') || !/^(assignment|for_statement|for_in_clause)$/.test(parent.type)) return 'reads';
  // `totl = totl + 1` gives no first value.
  return sourcesOf(node).some(({ text }) => text === node.text) ? 'reads' : 'sets';
}

function readableFrom(node: Node, ancestors: readonly Node[]): number | undefined {
  if (node.parent?.type !== 'assignment' || !isField(node, 'left')) return undefined;
  return ancestors.findLast(({ type }) => /^(for|while)_statement$/.test(type))?.startIndex ?? node.parent.endIndex;
}

function useOf(identifier: Node): PythonIdentifier {
  const isMember = isField(identifier, 'attribute');
  const node = (isMember && identifier.parent) || identifier;
  const ancestors = ancestorsOf(node);
  const role = roleOf(node, ancestors);
  const holders = ancestors.slice(role === 'defines' ? 1 : 0).filter(({ type }) => type === 'function_definition');
  return {
    name: identifier.text,
    index: identifier.startIndex,
    role,
    isMember,
    isCalled: isField(node, 'function'),
    standsAlone: node.parent?.type === 'expression_statement',
    readableFrom: readableFrom(node, ancestors),
    operands: sourcesOf(node).flatMap(({ parent, text }) => (parent?.type === 'binary_operator' ? text : [])),
    scopes: holders.map(({ id }) => id),
  };
}

function isBinding({ role }: PythonIdentifier): boolean {
  return role === 'sets' || role === 'defines';
}

/** What could stand where a name is used: only a function is called, and only a variable in scope is read. */
function namesFor(use: PythonIdentifier, bindings: readonly PythonIdentifier[]): string[] {
  const own = bindings.filter(({ role, isMember, scopes: [scope] }) => {
    if (use.isCalled && role !== 'defines') return false;
    if (use.isMember) return use.isCalled ? role === 'defines' : isMember;
    return !isMember && (scope === undefined || use.scopes.includes(scope));
  });
  const names = own.map(({ name }) => name);
  if (use.isMember) return use.isCalled ? [...names, ...METHODS] : names;
  const others = use.isCalled ? [...COMMON_FUNCTIONS, 'return'] : use.standsAlone ? LONE_WORDS : CONSTANTS;
  return [...names, ...others, ...COMMON_ERRORS];
}

function unknownAmong(uses: readonly PythonIdentifier[], imports: readonly string[]): UnknownName[] {
  const bindings = uses.filter(isBinding);
  const knowsMembers = imports.every((module) => KNOWN_MODULES.includes(module));
  const isUnknown = ({ name, isMember, role }: PythonIdentifier): boolean => {
    if (role !== 'reads' || bindings.some((each) => each.name === name && (isMember || !each.isMember))) return false;
    return isMember ? knowsMembers && !METHODS.includes(name) : !isPythonsOwn(name);
  };
  return groupsOf(uses.filter(isUnknown), ({ name, isMember }) => `${isMember} ${name}`).flatMap((group) => {
    const [{ name, isMember }] = group;
    const [first = [], ...others] = group.map((use) => meantBy(name, namesFor(use, bindings)));
    const meant = first.filter((each) => others.every((other) => other.includes(each)));
    if (isMember && meant.length === 0) return [];
    // After `nmae = input()`, and several uses of `name`, the slip is in the line that sets it.
    const [only, another] = uses.filter((use) => meant.length === 1 && use.name === meant[0]);
    if (only?.role === 'sets' && another === undefined && group.length > 1)
      return { name: only.name, indexes: [only.index], meant: [name] };
    return { name, indexes: group.map(({ index }) => index), meant };
  });
}

/** The variables whose value an assignment may have been meant to change: its operands, and those that are read after it. */
function readWith(
  { operands, scopes, readableFrom = Infinity }: PythonIdentifier,
  uses: readonly PythonIdentifier[],
): string[] {
  const later = uses.filter(
    (use) => use.role === 'reads' && !use.isMember && use.scopes[0] === scopes[0] && use.index >= readableFrom,
  );
  return [...operands, ...later.map(({ name }) => name)];
}

/** A name that is assigned and never read, beside a like one that is read: `Best = score`, and then `print(best)`. */
function unreadAmong(uses: readonly PythonIdentifier[]): UnknownName[] {
  const variables = new Set(uses.filter(({ role, isMember }) => role === 'sets' && !isMember).map(({ name }) => name));
  const isAssigned = (use: PythonIdentifier): boolean =>
    use.role === 'sets' && !use.isMember && use.readableFrom !== undefined;
  return groupsOf(uses, ({ name }) => name).flatMap((group) => {
    if (!group.every(isAssigned)) return [];
    const [{ name }] = group;
    const meant = meantByUnread(name, [...variables]).filter((each) =>
      group.every((use) => readWith(use, uses).includes(each)),
    );
    return meant.length > 0 ? { name, indexes: group.map(({ index }) => index), meant } : [];
  });
}

export function unknownNames(grammar: Grammar, text: string, budget: WorkBudget): UnknownName[] {
  const tree = parse(grammar, text, budget);
  try {
    const root = tree.rootNode;
    const imports = root
      .descendantsOfType(['import_statement', 'import_from_statement'])
      .flatMap((node) => node.childForFieldName('module_name') ?? node.namedChildren)
      .map((node) => node.text);
    const uses = root.descendantsOfType('identifier').map(useOf);
    const unknown = [...unknownAmong(uses, imports), ...unreadAmong(uses)];
    if (root.descendantsOfType('wildcard_import').length === 0) return unknown;
    // `from turtle import *` may define any name, but hardly one that is a slip for `print`.
    const isBasic = (word: string): boolean => ['print', 'input', ...CONSTANTS].includes(word);
    return unknown.filter(({ meant }) => meant.some(isBasic));
  } finally {
    tree.delete();
  }
}

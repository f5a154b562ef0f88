// The price of an operation, worked out before it runs. A point is about one field of the answer.

import {
  getNamedType,
  isInterfaceType,
  isObjectType,
  Kind,
  OperationTypeNode,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type GraphQLNamedType,
  type OperationDefinitionNode,
  type SelectionSetNode,
  type FragmentDefinitionNode,
  type ValueNode,
} from 'graphql';
import { LIMITS } from '../limits.js';
import { limitExceeded } from '../refusal.js';
import { schema } from './schema.js';

type Variables = Readonly<Record<string, unknown>>;

/** Reads an argument as the client sent it, unchecked: the resolver refuses what is out of range. */
type Argument = (name: string) => unknown;

interface Price {
  /** For the field itself, where that is not 1. */
  readonly own?: number | ((argument: Argument) => number);
  /** How many times its selection is answered. A `page` is the `pageSize` of the field above. */
  readonly times?: number | 'page' | ((argument: Argument) => number);
  readonly pageSize?: (argument: Argument) => number;
}

const upTo = (most: number, value: unknown): number =>
  typeof value === 'number' ? Math.min(most, Math.max(0, value)) : 0;
const lengthOf = (value: unknown): number => (typeof value === 'string' || Array.isArray(value) ? value.length : 1);
const boardCount = (argument: Argument): number =>
  Array.isArray(argument('boards')) ? upTo(LIMITS.boardsAtOnce, lengthOf(argument('boards'))) : 1;
const first = (argument: Argument): number => upTo(LIMITS.pageSize, argument('first'));

const WRITE = 100;
const SCAN = 5000;

/** By `Type.field`, or by `field` for every type that has it. Lists of unknown length are priced at a full, usual one. */
const PRICES: Readonly<Partial<Record<string, Price>>> = {
  validate: { own: 20 },
  validateMany: { own: (argument) => 20 * boardCount(argument), times: boardCount },
  generate: { own: 2000 },
  generatePuzzle: { own: 2000 },
  'Query.puzzle': { own: 50 },
  'Query.node': { own: 50 },
  puzzles: { own: (argument) => SCAN / 5 + 10 * first(argument), pageSize: first },
  collections: { own: SCAN, pageSize: first },
  checkPuzzles: { own: (argument) => SCAN + upTo(LIMITS.checkPageSize, argument('first')) / 10, pageSize: first },
  totalCount: { own: SCAN },
  importPuzzles: { own: (argument) => WRITE + lengthOf(argument('text')) / 50 },
  deleteCollection: { own: SCAN },
  nodes: { times: 'page' },
  edges: { times: 'page' },
  failures: { times: 'page' },
  unreadable: { times: LIMITS.unreadableListed },
  rows: { own: 30 },
  values: { own: 3 },
  conflicts: { times: 27 },
  cells: { times: 3 },
  candidates: { times: 81 },
  notes: { times: 20 },
  mistakes: { own: 20, times: 20 },
  solvability: { own: 20 },
  solutions: { times: 2 },
  contradiction: { own: 50, times: 20 },
  solutionCount: { own: (argument) => 20 + upTo(LIMITS.solutionCount, argument('limit')) / 100 },
  hint: { own: 100 },
  rating: { own: 200 },
  steps: { times: 5 },
  eliminations: { times: 5 },
  '__Schema.types': { times: 70 },
  '__Schema.directives': { times: 6 },
  '__Type.fields': { times: 6 },
  '__Type.enumValues': { times: 2 },
  '__Field.args': { times: 2 },
};

/** An alias is repeated in the answer, so a long one costs. */
const ALIAS_CHARACTERS_PER_POINT = 32;

interface Measure {
  cost: number;
  /** The further cost of each item of the page, in a connection's selection. */
  perItem: number;
  depth: number;
}

/** Of the operations whose cost depends on no argument. */
const fixedCosts = new WeakMap<OperationDefinitionNode, number>();

/** The cost of a validated operation. Refuses one that is too deep or too dear. */
export function checkCost(document: DocumentNode, operation: OperationDefinitionNode, given: Variables = {}): number {
  const fixed = fixedCosts.get(operation);
  if (fixed !== undefined) return fixed;
  const { cost, depth, aliases, argumentsRead } = measureOperation(document, operation, given);
  const split = 'ask for less at once';
  if (depth > LIMITS.depth)
    throw limitExceeded(`The query is ${depth} fields deep, which is more`, LIMITS.depth, split);
  if (aliases > LIMITS.aliases)
    throw limitExceeded(`The query has ${aliases} aliases, which is more`, LIMITS.aliases, split);
  const limit = operation.operation === OperationTypeNode.SUBSCRIPTION ? LIMITS.eventCost : LIMITS.cost;
  // Written so that a cost that has overflowed is refused too.
  if (!(cost <= limit))
    throw limitExceeded(
      `The query costs ${Math.ceil(cost).toLocaleString('en-US')} points, which is more`,
      limit,
      split,
    );
  if (argumentsRead === 0) fixedCosts.set(operation, cost);
  return cost;
}

function measureOperation(document: DocumentNode, operation: OperationDefinitionNode, given: Variables) {
  // Remembered for each selection, so that fragments within fragments cannot multiply the work.
  const measured = new Map<SelectionSetNode, Measure>();
  let aliases = 0;
  let argumentsRead = 0;

  function measure(selectionSet: SelectionSetNode | undefined, type: GraphQLNamedType | null | undefined): Measure {
    const known = selectionSet && measured.get(selectionSet);
    if (known) return known;
    const sum = { cost: 0, perItem: 0, depth: 0 };
    for (const selection of selectionSet?.selections ?? []) {
      let part;
      if (selection.kind === Kind.FIELD) {
        part = measureField(selection, type);
      } else {
        const fragment =
          selection.kind === Kind.INLINE_FRAGMENT ? selection : findFragment(document, selection.name.value);
        part = measure(
          fragment?.selectionSet,
          fragment?.typeCondition ? schema.getType(fragment.typeCondition.name.value) : type,
        );
      }
      sum.cost += part.cost;
      sum.perItem += part.perItem;
      sum.depth = Math.max(sum.depth, part.depth);
    }
    if (selectionSet) measured.set(selectionSet, sum);
    return sum;
  }

  function measureField(node: FieldNode, parent: GraphQLNamedType | null | undefined): Measure {
    const name = node.name.value;
    const field =
      META_FIELDS[name] ?? (isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[name] : undefined);
    const {
      own = parent?.name === 'Mutation' ? WRITE : 1,
      times = 1,
      pageSize,
    } = PRICES[`${parent?.name ?? ''}.${name}`] ?? PRICES[name] ?? {};
    const argument: Argument = (wanted) => {
      argumentsRead++;
      return (
        valueOf(node.arguments?.find((each) => each.name.value === wanted)?.value, operation, given) ??
        field?.args.find((each) => each.name === wanted)?.defaultValue
      );
    };
    if (node.alias) aliases++;

    const inner = measure(node.selectionSet, field && getNamedType(field.type));
    const cost =
      (typeof own === 'number' ? own : own(argument)) + (node.alias?.value.length ?? 0) / ALIAS_CHARACTERS_PER_POINT;
    // Introspection has graphql's own limit on depth.
    const depth = name.startsWith('__') ? 0 : 1 + inner.depth;
    if (times === 'page') return { cost, perItem: inner.cost, depth };
    const below = inner.cost + inner.perItem * (pageSize?.(argument) ?? 0);
    return { cost: cost + below * (typeof times === 'number' ? times : times(argument)), perItem: 0, depth };
  }

  const { cost, depth } = measure(operation.selectionSet, schema.getRootType(operation.operation));
  return { cost, depth, aliases, argumentsRead };
}

const META_FIELDS: Readonly<Partial<Record<string, typeof SchemaMetaFieldDef>>> = {
  __schema: SchemaMetaFieldDef,
  __type: TypeMetaFieldDef,
};

export function findFragment({ definitions }: DocumentNode, name: string): FragmentDefinitionNode | undefined {
  return definitions.find(
    (each): each is FragmentDefinitionNode => each.kind === Kind.FRAGMENT_DEFINITION && each.name.value === name,
  );
}

function valueOf(node: ValueNode | undefined, operation: OperationDefinitionNode, given: Variables): unknown {
  if (node?.kind !== Kind.VARIABLE) return node && valueFromASTUntyped(node);
  const name = node.name.value;
  if (Object.hasOwn(given, name)) return given[name];
  return valueOf(
    operation.variableDefinitions?.find(({ variable }) => variable.name.value === name)?.defaultValue,
    operation,
    given,
  );
}

import { Kind, type DocumentNode, type OperationDefinitionNode, type SelectionSetNode } from 'graphql';
import { LIMITS } from '../limits.js';
import { limitExceeded } from '../refusal.js';

const depths = new WeakMap<SelectionSetNode, number>();

/** Refuses a validated operation whose fields nest too deeply. Introspection has graphql's own limit. */
export function checkDepth(document: DocumentNode, operation: OperationDefinitionNode): void {
  const depth = depthOf(document, operation.selectionSet);
  if (depth > LIMITS.depth) {
    throw limitExceeded(
      `The query is ${depth} fields deep, which is more`,
      LIMITS.depth,
      'split it into several queries',
    );
  }
}

/** Remembered for each selection, so that fragments within fragments cannot multiply the work. */
function depthOf(document: DocumentNode, selectionSet: SelectionSetNode | undefined): number {
  if (!selectionSet) return 0;
  let depth = depths.get(selectionSet);
  if (depth !== undefined) return depth;
  depth = 0;
  for (const selection of selectionSet.selections) {
    if (selection.kind === Kind.FIELD) {
      if (!selection.name.value.startsWith('__'))
        depth = Math.max(depth, 1 + depthOf(document, selection.selectionSet));
    } else {
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT
          ? selection
          : document.definitions
              .filter((each) => each.kind === Kind.FRAGMENT_DEFINITION)
              .find((each) => each.name.value === selection.name.value);
      depth = Math.max(depth, depthOf(document, fragment?.selectionSet));
    }
  }
  depths.set(selectionSet, depth);
  return depth;
}

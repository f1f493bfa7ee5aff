import type { NodePage, NodeView } from '../../shared/api/schemas/trees.ts';
import { refuse } from '../../shared/core/problem.ts';
import { ROOT, type Side, type TreeLine } from '../../shared/games/twenty-questions/tree.ts';
import words from '../../shared/messages/en/server/trees.ts';
import type { StoredNode } from '../store/trees/nodes.ts';

export interface Place {
  node: StoredNode;
  parent: Place | undefined;
  /** Which of the parent's branches it is. */
  side: Side;
  depth: number;
  things: number;
}

const STEPS_SHOWN = 30;

/** A whole tree as it now stands, for its file and its owner's page. No move needs one. */
export class Outline {
  /** In preorder. */
  readonly places = new Map<string, Place>();
  readonly #nodes: Map<string, StoredNode>;

  constructor(nodes: Map<string, StoredNode>) {
    this.#nodes = nodes;
    const waiting: Place[] = [{ node: this.#standingAt(ROOT), parent: undefined, side: 'yes', depth: 0, things: 0 }];
    for (let place = waiting.pop(); place; place = waiting.pop()) {
      const { id, branches } = place.node;
      this.places.set(id, place);
      if (!branches) continue;
      for (const side of ['no', 'yes'] as const) {
        waiting.push({
          node: this.#standingAt(branches[side]),
          parent: place,
          side,
          depth: place.depth + 1,
          things: 0,
        });
      }
    }
    for (const place of [...this.places.values()].reverse()) {
      if (!place.node.branches) place.things = 1;
      if (place.parent) place.parent.things += place.things;
    }
  }

  find(id: string): Place {
    const place = this.#nodes.has(id) ? this.places.get(this.#standingAt(id).id) : undefined;
    return place ?? refuse('not_found', words.noSuchNode());
  }

  lines(): TreeLine[] {
    return [...this.places.values()].map(({ node: { branches, text, lesson } }) => ({
      kind: branches ? 'Q' : 'A',
      text,
      ...(lesson && { lesson }),
    }));
  }

  view({ node, things }: Place): NodeView {
    const { id, text, branches, lesson } = node;
    const taught = lesson &&
      branches && { at: lesson.at, reply: lesson.side, thing: this.#taughtThing(branches[lesson.side]) };
    return { id, text, things, kind: branches ? 'question' : 'thing', lesson: taught };
  }

  page(place: Place): NodePage {
    const path: NodePage['path'] = [];
    for (let step = place; step.parent && path.length < STEPS_SHOWN; step = step.parent) {
      path.unshift({ id: step.parent.node.id, text: step.parent.node.text, reply: step.side });
    }
    const { branches } = place.node;
    const [yes, no] = branches ? [branches.yes, branches.no].map((id) => this.view(this.find(id))) : [];
    return { node: this.view(place), yes, no, depth: place.depth, path };
  }

  /** Each later lesson at a thing's leaf moves the thing down, to the side that the lesson did not take. */
  #taughtThing(id: string): string {
    let node = this.#standingAt(id);
    while (node.branches) node = this.#standingAt(node.branches[node.lesson?.side === 'yes' ? 'no' : 'yes']);
    return node.text;
  }

  #standingAt(id: string): StoredNode {
    let node = this.#nodes.get(id);
    while (node?.replacedBy) node = this.#nodes.get(node.replacedBy);
    // A lesson writes its leaves before its question, but a paged read can have passed their place already, and so miss
    // them.
    return node ?? refuse('busy', words.askAgain());
  }
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NodeView, TreeSummary } from '../../shared/api/schemas/trees.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/trees.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { moment } from '../parts/text/moment.ts';
import { bdi } from '../parts/text/tags.tsx';
import { Browser } from './Browser.tsx';
import { Absent, Heading } from './Heading.tsx';
import { type Entry, type Found, Lessons } from './Lessons.tsx';
import { getTree, listNodes } from './requests.ts';

const PLACE = { shelf: 'trees', home: '/trees' } as const;

function standing({ frozen, things, lessons }: TreeSummary): string {
  if (frozen) return words.isFrozen();
  return things >= LIMITS.treeThings || lessons >= LIMITS.treeLessons ? words.isFull() : words.isLearning();
}

function entryOf({ id, kind, text, things, lesson }: NodeView): Entry {
  if (!lesson) return { id, text, about: kind === 'thing' ? words.aThing() : words.aQuestion({ count: things }) };
  const about = (
    <>
      {words.lesson({ side: lesson.reply, thing: lesson.thing, bdi })} · {moment(lesson.at)}
    </>
  );
  return { id, text, about };
}

export function Tree({ id, node }: { id: string; node: string }): JSX.Element {
  // Each part reads the tree again when this count rises.
  const [edits, setEdits] = useState(0);
  const edited = (): void => setEdits((count) => count + 1);
  const loaded = useReply(() => getTree(id), [edits]);
  const { reply: tree } = loaded;

  async function find(search: string, skip: number): Promise<Found> {
    const { nodes, total } = await listNodes(id, search, skip);
    return { entries: nodes.map(entryOf), total };
  }

  if (!tree) return <Absent {...PLACE} {...loaded} />;
  return (
    <>
      <Heading {...PLACE} summary={tree} edited={edited}>
        {words.taught({ lessons: tree.lessons, most: LIMITS.treeLessons })} <b>{standing(tree)}</b>
      </Heading>
      <Browser tree={id} node={node} edits={edits} edited={edited} />
      <Lessons shelf="trees" find={find} edits={edits} />
    </>
  );
}

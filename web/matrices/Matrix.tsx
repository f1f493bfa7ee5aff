import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatrixSummary, ThingView } from '../../shared/api/schemas/matrices.ts';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/matrices.ts';
import treeWords from '../../shared/messages/en/site/trees.ts';
import { Button } from '../parts/controls/Button.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { navigate } from '../router.ts';
import { keepUnfinished, lastCompany, lastPlan } from '../setup/remembered.ts';
import { Absent, Heading } from '../trees/Heading.tsx';
import { type Entry, type Found, Lessons } from '../trees/Lessons.tsx';
import { getMatrix, listThings } from './requests.ts';
import { historyOf, Thing } from './Thing.tsx';

function standing({ own, frozen, things }: MatrixSummary): string {
  if (!own) return words.notYours();
  if (frozen) return treeWords.isFrozen();
  return things >= LIMITS.matrixThings ? words.isFull() : treeWords.isLearning();
}

function setUpFor(matrix: string): void {
  const kind = 'twenty-questions';
  const plan = lastPlan(kind);
  keepUnfinished(kind, { plan: { ...plan, options: { matrix } }, company: lastCompany(kind), names: undefined });
  navigate(`/new/${kind}`);
}

function entryOf(thing: ThingView): Entry {
  return { id: thing.id, text: thing.name, about: historyOf(thing) };
}

export function Matrix({ id, thing, home }: { id: string; thing: string; home: string }): JSX.Element {
  // Each part reads the matrix again when this count rises.
  const [edits, setEdits] = useState(0);
  const edited = (): void => setEdits((count) => count + 1);
  const loaded = useReply(() => getMatrix(id), [edits]);
  const { reply: matrix } = loaded;

  async function find(search: string, skip: number): Promise<Found> {
    const { things, total } = await listThings(id, search, skip);
    return { entries: things.map(entryOf), total };
  }

  if (!matrix) return <Absent shelf="matrices" home={home} {...loaded} />;
  return (
    <>
      <Heading shelf="matrices" home={home} summary={matrix} edited={edited}>
        {words.size({ questions: matrix.questions, lessons: matrix.lessons })} <b>{standing(matrix)}</b>
      </Heading>
      {thing ? (
        <Thing key={thing} matrix={matrix} id={thing} edits={edits} edited={edited} />
      ) : (
        <section class="panel">
          <Button primary onClick={() => setUpFor(id)}>
            {words.playIt()}
          </Button>
          <p class="hint">{words.pickAThing()}</p>
        </section>
      )}
      <Lessons shelf="matrices" find={find} edits={edits} />
    </>
  );
}

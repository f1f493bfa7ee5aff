import type { QuestionView } from '../../../shared/room/views/question-schema.ts';
import type kinds from '../../kinds/list.ts';
import type { KindScreens } from '../../kinds/screens.ts';
import { type Chunk, chunk } from '../../parts/page/lazy.tsx';

/** Most packs have no question that names a kind, and their phones do without this. */
export const kindScreens: Chunk<typeof kinds> = chunk(() => import('../../kinds/list.ts'));

/** The screens of the question's kind, if it names one and they have come. */
export function screensOf(question: QuestionView | null): Partial<KindScreens> {
  const all = question?.kind && kindScreens();
  return (typeof all === 'object' && question?.kind && all[question.kind]) || {};
}

import { useEffect, useState } from 'preact/hooks';
import type { View } from '../../shared/games/views.ts';
import type { AudienceSummary } from '../../shared/room/audience/schema.ts';
import { quietClient } from '../room/connection/config.ts';
import { questionsOf } from './game.ts';

const POLL_MS = 4000;

/** The audience's standings. Any that include a question not yet revealed are held back, or they would give it away. */
export function useSummary(view: View): AudienceSummary | null {
  const { code, status } = view;
  const closed = questionsOf(view).last?.question.id;
  const [summary, setSummary] = useState<AudienceSummary | null>(null);
  // A ruling or a removal changes the standings too, which the next poll finds.
  useEffect(() => {
    let isCurrent = true;
    async function refresh(): Promise<void> {
      const fresh = await quietClient.audience(code).catch(() => null);
      if (!fresh || !isCurrent) return;
      const isAhead = fresh.last !== null && fresh.last.question !== closed;
      setSummary((known) => (isAhead ? { leaders: [], last: null, ...known, size: fresh.size } : fresh));
    }
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), POLL_MS);
    return () => {
      isCurrent = false;
      clearInterval(timer);
    };
  }, [code, status, closed]);
  return summary && { ...summary, last: summary.last?.question === closed ? summary.last : null };
}

import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/host-bar.ts';
import { useReply } from '../../parts/requests/use-reply.ts';
import { offerFor } from '../../report/accepted.ts';
import { fetchPage } from '../../report/requests.ts';
import { hasTypedAnswers } from '../../setup/rules.ts';
import { hostPass } from '../connection/passes.ts';
import * as css from './HostBar.module.css';
import type { HostProps } from './host-buttons.tsx';

/** A host may go down a list of rulings after the game, and the report need not be fetched after each. */
const REPORT_PAUSE_MS = 500;

/** How many of the answers that the host accepted could be added to the pack, once the game is over. */
async function answersToKeep({ code, status, setup }: HostProps['view']): Promise<number> {
  const token = hostPass(code)?.hostToken;
  if (!token || status !== 'over' || !hasTypedAnswers(setup.game, setup.options)) return 0;
  return (await offerFor(await fetchPage({ code, token }))).additions.length;
}

/** Only a game with questions has a report. A second link says when that has answers to add to the pack. */
export function ReportLink({ view }: Pick<HostProps, 'view'>): JSX.Element | null {
  const { reply: count = 0 } = useReply(() => answersToKeep(view), [view.status, view.version], REPORT_PAUSE_MS);
  if (!view.setup.pack) return null;
  const href = `/report#${view.code}`;
  return (
    <>
      <a class="button" href={href}>
        {words.report()}
      </a>
      {count > 0 && (
        <a class={css.offer} href={href}>
          {words.answersToKeep({ count })}
        </a>
      )}
    </>
  );
}

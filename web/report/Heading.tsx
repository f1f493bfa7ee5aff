import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/report.ts';
import type { Report } from '../../shared/report/schema.ts';
import { titleOf } from '../games/on-air.ts';
import { useErrands } from '../parts/requests/use-errands.ts';
import * as css from './Report.module.css';
import { downloadReport, type Hosted } from './requests.ts';

interface Props {
  room: Hosted;
  report: Report;
  /** The id of the earlier game that is shown. */
  game: string | undefined;
  choose(game: string | undefined): void;
}

export function Heading({ room, report, game, choose }: Props): JSX.Element {
  const { setup, questions, headcount, earlierGames } = report;
  const run = useErrands();
  const facts = [
    titleOf(setup.game),
    setup.pack.title,
    words.questions({ count: questions.length }),
    words.people({ count: headcount }),
  ];
  return (
    <header class={css.bar}>
      <div>
        <h1>{words.heading({ code: room.code })}</h1>
        <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {earlierGames.length > 0 && (
        <select
          aria-label={words.game()}
          value={game ?? ''}
          onChange={(e) => choose(e.currentTarget.value || undefined)}
        >
          {earlierGames.map(({ id, game: kind, questions: count }, index) => (
            <option key={id} value={id}>
              {words.earlierGame({ number: index + 1, game: titleOf(kind), count })}
            </option>
          ))}
          <option value="">{words.currentGame()}</option>
        </select>
      )}
      {questions.length > 0 &&
        (['xlsx', 'csv'] as const).map((format) => (
          <button
            key={format}
            type="button"
            class="button"
            onClick={() => run(() => downloadReport(room, game, format))}
          >
            {words.download({ format })}
          </button>
        ))}
    </header>
  );
}

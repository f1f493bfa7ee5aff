import type { JSX } from 'preact';
import type { Report } from '../../shared/report/schema.ts';
import { titleOf } from '../games/on-air.ts';
import { useErrands } from '../parts/requests/use-errands.ts';
import { counted } from '../parts/text/words.ts';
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
    counted(questions.length, 'question'),
    counted(headcount, 'person', 'people').replace(' ', '\u00a0'),
  ];
  return (
    <header class={css.bar}>
      <div>
        <h1>Report of room {room.code}</h1>
        <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {earlierGames.length > 0 && (
        <select aria-label="Game" value={game ?? ''} onChange={(e) => choose(e.currentTarget.value || undefined)}>
          {earlierGames.map(({ id, game: kind, questions: count }, index) => (
            <option key={id} value={id}>
              {index + 1}. {titleOf(kind)}, {counted(count, 'question')}
            </option>
          ))}
          <option value="">The current game</option>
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
            Download {format === 'csv' ? 'CSV' : 'Excel'}
          </button>
        ))}
    </header>
  );
}

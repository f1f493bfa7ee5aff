import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/teacher-home.ts';
import { Button } from '../../parts/controls/Button.tsx';
import { useFirstFew } from '../../parts/controls/use-first-few.ts';
import * as frameCss from '../../parts/page/LongPage.module.css';
import { Alert } from '../../parts/page/Notice.tsx';
import { moment } from '../../parts/text/moment.ts';
import { bdi } from '../../parts/text/tags.tsx';
import type { Current } from '../homework/current.ts';
import type { NamedClass } from '../lists.ts';
import * as css from './Home.module.css';

const FEW = 3;

interface Props {
  of: NamedClass;
  /** Undefined until the server has answered. */
  current: Current[] | undefined;
  error: string | undefined;
}

export function CurrentHomework({ of: { name }, current, error }: Props): JSX.Element {
  const { shown, list, showAll } = useFirstFew(current ?? [], FEW);
  return (
    <section class={`panel ${css.card}`} aria-labelledby="current-homework">
      <h2 id="current-homework">{words.homework()}</h2>
      {current && <p class="hint">{words.currentFor({ name, count: current.length, bdi })}</p>}
      <Alert text={error} />
      <ul ref={list} class={`${frameCss.rows} ${css.current}`}>
        {shown.map(({ id, title, due, page }) => (
          <li key={id}>
            <a href={page}>
              <bdi>{title}</bdi>
              <small class="hint">{due === null ? words.noDue() : words.due({ when: moment(due) })}</small>
            </a>
          </li>
        ))}
      </ul>
      {showAll && <Button onClick={showAll}>{words.showAllHomework()}</Button>}
    </section>
  );
}

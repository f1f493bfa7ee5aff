import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/class-room.ts';
import { useTeacherKey } from '../library/news.ts';
import { useReply } from '../parts/requests/use-reply.ts';
import { bdi } from '../parts/text/tags.tsx';
import { listClasses } from '../teacher/lists.ts';
import { withRoomFor } from './class-plan.ts';
import * as css from './PackPicker.module.css';
import type { PlanProps } from './RuleChoices.tsx';

interface Props extends PlanProps {
  value: string | undefined;
  pick(id: string | undefined): void;
}

/** The class whose gradebook gets the marks. Only a teacher who has a class sees it. */
export function ClassPicker({ plan, change, value, pick }: Props): JSX.Element | null {
  const { reply: classes } = useReply(listClasses, [useTeacherKey()]);
  const chosen = classes?.find(({ id }) => id === value);
  const roomy = withRoomFor(plan, chosen?.size ?? 0);
  useEffect(() => {
    if (roomy !== plan) change(roomy);
    // The class has been deleted, or its teacher has signed out.
    if (classes && value && !chosen) pick(undefined);
  }, [classes, value]);
  if (!classes?.length) return null;
  return (
    <div class={css.picker}>
      <label>
        <span>{words.withClass()}</span>
        <select value={chosen?.id ?? ''} onChange={(event) => pick(event.currentTarget.value || undefined)}>
          <option value="">{words.noClass()}</option>
          {classes.map((one) => (
            <option key={one.id} value={one.id}>
              {words.classOfSize(one)}
            </option>
          ))}
        </select>
      </label>
      <p class="hint" role="status">
        {chosen && words.marksGoTo({ name: chosen.name, bdi })}{' '}
        {roomy !== plan && words.crowded({ seats: LIMITS.seats })}
      </p>
    </div>
  );
}

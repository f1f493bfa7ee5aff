import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ThingList } from '../../../../shared/api/schemas/matrices.ts';
import { LIMITS } from '../../../../shared/core/limits.ts';
import words from '../../../../shared/messages/en/site/games/twenty-questions/guesser.ts';
import common from '../../../../shared/messages/en/site/games/twenty-questions/screens.ts';
import { client } from '../../../api.ts';
import { Button } from '../../../parts/controls/Button.tsx';
import { useReply } from '../../../parts/requests/use-reply.ts';
import * as css from '../Teach.module.css';
import { Field } from '../Teach.tsx';
import type { GuesserProps } from './GuesserScreen.tsx';

const TYPING_PAUSE_MS = 200;

interface Found {
  typed: string;
  things: string[];
  /** The first of them is what was typed. */
  isKnown: boolean;
}

/** If the search fails the lesson can still be sent, and the server still knows a thing by any of its names. */
async function search(matrix: unknown, typed: string): Promise<Found> {
  const path = `/matrices/${encodeURIComponent(String(matrix))}/things?${new URLSearchParams({ search: typed })}`;
  const found = await client.json<ThingList>({ path }).catch(() => undefined);
  const things = found?.things.slice(0, LIMITS.thingsOffered).map(({ name }) => name) ?? [];
  return { typed, things, isKnown: found?.exact === true };
}

/** The thinker names the thing. What the matrix knows is offered first, so that a slip of spelling adds no twin. */
export default function NameThing({ view, guesser, act }: GuesserProps): JSX.Element {
  const { matrix } = view.setup.options;
  const [text, setText] = useState(guesser.guesses.find(({ right }) => right)?.text ?? '');
  const typed = text.trim();
  const { reply } = useReply(async () => (typed ? search(matrix, typed) : undefined), [typed], TYPING_PAUSE_MS);
  const offers = useRef<HTMLFieldSetElement>(null);
  const things = (typed && reply?.things) || guesser.offered;
  const teach = (thing: string): Promise<boolean> => act('teach', { thing });

  /** Enter sends a name unless it may be a slip for another, in which case the thinker has to choose. */
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!typed) return;
    const found = reply?.typed === typed ? reply : await search(matrix, typed);
    if (found.isKnown || found.things.length === 0) await teach(typed);
    else offers.current?.focus();
  }

  const mayBeSlip = reply?.typed === typed && !reply.isKnown && reply.things.length > 0;
  return (
    <form class={`${css.teach} ${css.naming} panel`} aria-label={common.teach()} onSubmit={submit}>
      <Field
        label={common.askThing()}
        example={guesser.topic === null ? common.exampleThing() : ''}
        autocapitalize="none"
        value={text}
        change={setText}
      />
      <fieldset ref={offers} class={css.offers} tabIndex={-1}>
        {things.length > 0 && <legend>{things === guesser.offered ? words.oneOfThese() : words.didYouMean()}</legend>}
        {things.map((thing) => (
          <Button key={thing} onClick={() => teach(thing)}>
            <bdi>{thing}</bdi>
          </Button>
        ))}
      </fieldset>
      <div class={css.buttons}>
        {mayBeSlip ? (
          <Button key="new" onClick={() => teach(typed)}>
            {words.teachNew()}
          </Button>
        ) : (
          <button type="submit" class="button primary" disabled={!typed}>
            {words.tellIt()}
          </button>
        )}
        <Button onClick={() => act('pass', {})}>{common.noThanks()}</Button>
      </div>
    </form>
  );
}

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MatrixSummary, ThingPage, ThingView } from '../../shared/api/schemas/matrices.ts';
import words from '../../shared/messages/en/site/matrices.ts';
import treeWords from '../../shared/messages/en/site/trees.ts';
import { Button } from '../parts/controls/Button.tsx';
import { announce } from '../parts/page/announce.ts';
import { Pending } from '../parts/page/Notice.tsx';
import { useReply } from '../parts/requests/use-reply.ts';
import { moment } from '../parts/text/moment.ts';
import { bdi } from '../parts/text/tags.tsx';
import { redirect } from '../router.ts';
import { EditDialog, TextDialog } from '../trees/dialogs.tsx';
import * as treeCss from '../trees/Trees.module.css';
import * as css from './Matrix.module.css';
import { forgetLessons, getThing, removeThing, renameThing, rewordQuestion } from './requests.ts';

export function historyOf({ taught, games, at }: ThingView): string {
  if (at === null) return words.asItCame();
  return `${words[taught ? 'taught' : 'played']({ games })} · ${moment(at)}`;
}

function shown(rating: number | null): string {
  if (rating === null) return words.blank();
  return rating === 1 ? treeWords.yes() : rating === 0 ? treeWords.no() : words.rating({ rating });
}

/** The questions that players have answered come first, and then those that it says yes to. */
function Row({ page, reword }: { page: ThingPage; reword: ((place: number) => void) | undefined }): JSX.Element {
  const cells = page.cells
    .map((cell, place) => ({ ...cell, place }))
    .sort((one, other) => Number(other.replies > 0) - Number(one.replies > 0) || (other.now ?? -1) - (one.now ?? -1));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
    <section class={css.row} tabIndex={0} aria-label={words.answers()}>
      <table>
        <tr>
          <th>{treeWords.question()}</th>
          <th>{words.given()}</th>
          <th>{words.said()}</th>
          <th>{words.now()}</th>
        </tr>
        {cells.map(({ place, question, given, said, now }) => (
          <tr key={place}>
            <th scope="row" dir="auto">
              {reword ? (
                <button type="button" title={treeWords.reword()} onClick={() => reword(place)}>
                  {question}
                </button>
              ) : (
                question
              )}
            </th>
            <td>{shown(given)}</td>
            <td>{shown(said)}</td>
            <td data-moved={now !== given || undefined}>{shown(now)}</td>
          </tr>
        ))}
      </table>
    </section>
  );
}

interface Props {
  matrix: MatrixSummary;
  id: string;
  edits: number;
  edited(): void;
}

/** One thing's row, with what its keeper can do to it. */
export function Thing({ matrix, id, edits, edited }: Props): JSX.Element {
  const { reply: page, error } = useReply(() => getThing(matrix.id, id), [edits]);
  /** A number is the place of a question that is being reworded. */
  const [editing, edit] = useState<'rename' | 'forget' | 'remove' | number>();
  const close = (): void => edit(undefined);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [page?.id]);

  if (!page) {
    return (
      <section class="panel">
        <Pending error={error} />
      </section>
    );
  }
  const { name, taught, games, cells } = page;

  async function rename(text: string): Promise<void> {
    redirect(`#${(await renameThing(matrix.id, id, text)).id}`);
    edited();
  }

  async function remove(): Promise<void> {
    await removeThing(matrix.id, id);
    announce(treeWords.removed());
    redirect(`/matrices/${matrix.id}`);
    edited();
  }

  return (
    <section class="panel" aria-label={treeWords.thing()}>
      <div class={treeCss.node}>
        <small>{historyOf(page)}</small>
        <h2 ref={heading} tabIndex={-1} dir="auto">
          {name}
        </h2>
        {matrix.own && (
          <div class="row">
            <Button onClick={() => edit('rename')}>{treeWords.reword()}</Button>
            {!taught && games > 0 && <Button onClick={() => edit('forget')}>{words.forget()}</Button>}
            <Button onClick={() => edit('remove')}>{treeWords.removeThing()}</Button>
          </div>
        )}
      </div>
      <Row page={page} reword={matrix.own ? edit : undefined} />
      {editing === 'rename' && (
        <TextDialog heading={treeWords.reword()} label={words.names()} text={name} save={rename} close={close} />
      )}
      {typeof editing === 'number' && (
        <TextDialog
          heading={treeWords.reword()}
          label={words.questionForAll()}
          text={cells[editing]?.question ?? ''}
          save={(text) => rewordQuestion(matrix.id, editing, text).then(edited)}
          close={close}
        />
      )}
      {editing === 'forget' && (
        <EditDialog
          heading={words.askForget()}
          confirm={words.forget()}
          work={() => forgetLessons(matrix.id, id).then(edited)}
          close={close}
        >
          <p>{words.forgetWhat({ name, games, bdi })}</p>
          <p class="hint">{words.cannotUndo()}</p>
        </EditDialog>
      )}
      {editing === 'remove' && (
        <EditDialog heading={words.askRemove()} confirm={treeWords.remove()} work={remove} close={close}>
          <p>{words.removeWhat({ name, bdi })}</p>
          <p class="hint">{words.cannotUndo()}</p>
        </EditDialog>
      )}
    </section>
  );
}

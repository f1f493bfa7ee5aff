import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/editor.ts';
import type { LocalPack } from '../library/drafts.ts';
import { LanguagePicker } from '../library/LanguagePicker.tsx';
import { Button } from '../parts/controls/Button.tsx';
import { Segments } from '../parts/controls/Segments.tsx';
import { kbd } from '../parts/text/tags.tsx';
import { Actions } from './Actions.tsx';
import { AnswerKey } from './AnswerKey.tsx';
import { Board } from './Board.tsx';
import { Desk } from './desk.ts';
import { Fit } from './Fit.tsx';
import { DoubtNotice, KeptState } from './KeptState.tsx';
import { Keeper } from './keeper.ts';
import { addBeside, focusSoon, SEARCH_ID, useShortcuts } from './keys.ts';
import { List } from './List.tsx';
import { QuestionForm } from './QuestionForm.tsx';
import * as css from './Workspace.module.css';

function Questions({ desk }: { desk: Desk }): JSX.Element {
  const [board, setBoard] = useState(desk.current.value?.round !== undefined);
  const { search, onlyUnfinished, unfinished, shown } = desk;
  function openFirstMatch(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    desk.select(shown.value[0]);
    focusSoon(`.${css.list}, .${css.card}`);
  }
  return (
    <section class={`panel ${css.questions}`} aria-label={words.allQuestions()}>
      <LanguagePicker
        language={desk.sheet.value.language}
        answers={desk.sheet.value.items.map(({ answer }) => answer)}
        pick={(language) => desk.setLanguage(language)}
      />
      <div class={css.tools}>
        <Segments
          legend={words.view()}
          choices={[
            [false, words.list()],
            [true, words.board()],
          ]}
          value={board}
          pick={setBoard}
        />
        <input
          id={SEARCH_ID}
          type="search"
          dir="auto"
          aria-label={words.search()}
          placeholder={words.search()}
          value={search.value}
          data-scratch
          onKeyDown={openFirstMatch}
          onInput={(event) => {
            search.value = event.currentTarget.value;
          }}
        />
        <Button disabled={desk.past.value.length === 0} onClick={() => desk.undo()}>
          {words.undo()}
        </Button>
        <Button disabled={desk.future.value.length === 0} onClick={() => desk.redo()}>
          {words.redo()}
        </Button>
        <Button primary onClick={() => addBeside(desk, desk.current.value)}>
          {words.addQuestion()}
        </Button>
      </div>
      {(unfinished.value > 0 || onlyUnfinished.value) && (
        <label class={`${css.tick} ${css.need}`}>
          <input
            type="checkbox"
            checked={onlyUnfinished.value}
            onChange={(event) => {
              onlyUnfinished.value = event.currentTarget.checked;
            }}
          />
          {words.onlyUnfinished({ count: unfinished.value })}
        </label>
      )}
      <p class={`hint ${css.found}`} role="status">
        {search.value && words.found({ count: shown.value.length })}
      </p>
      {board ? <Board desk={desk} /> : <List desk={desk} />}
      <p class={`hint ${css.shortcuts}`}>{words.shortcuts({ kbd })}</p>
    </section>
  );
}

function Welcome({ desk }: { desk: Desk }): JSX.Element {
  return (
    <div class={`panel ${css.welcome}`}>
      <p>{words.welcome()}</p>
      <Button primary onClick={() => addBeside(desk, undefined)}>
        {words.writeQuestion()}
      </Button>
    </div>
  );
}

export function Workspace({ draft }: { draft: LocalPack }): JSX.Element {
  const [desk] = useState(() => new Desk(draft.pack));
  const [keeper] = useState(() => new Keeper(desk, draft));
  const [printing, setPrinting] = useState(false);
  useLayoutEffect(() => keeper.watch(), [keeper]);
  useShortcuts(desk);
  if (printing) return <AnswerKey pack={desk.finished.value} keeper={keeper} close={() => setPrinting(false)} />;
  const item = desk.current.value;
  return (
    <div class={css.editor}>
      <h1 class="visually-hidden">{words.editPack()}</h1>
      <header class={css.tools}>
        <a class="button" href="/packs">
          {words.allPacks()}
        </a>
        <input
          class={css.packTitle}
          aria-label={words.title()}
          placeholder={words.untitled()}
          dir="auto"
          maxLength={200}
          value={desk.sheet.value.title}
          onInput={(event) => desk.retitle(event.currentTarget.value)}
        />
        <Actions desk={desk} keeper={keeper} showKey={() => setPrinting(true)} />
      </header>
      <div class={css.tools}>
        <Fit desk={desk} />
        <KeptState keeper={keeper} />
      </div>
      <DoubtNotice keeper={keeper} />
      <div class={css.panes}>
        <Questions desk={desk} />
        {item ? <QuestionForm desk={desk} item={item} /> : <Welcome desk={desk} />}
      </div>
    </div>
  );
}
